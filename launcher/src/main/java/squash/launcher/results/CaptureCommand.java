package squash.launcher.results;

import picocli.CommandLine.Parameters;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.net.sniffer.replay.CaptureTimeline;

/** A command that reads the game out of a capture, and says which of it is private. */
abstract class CaptureCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "pcap or pcapng, from `squash sniff --write`, tcpdump or Wireshark.")
    private String name = "";

    @Override
    public final boolean isLive() {
        return false;
    }

    @Override
    protected final boolean readsStandardInput() {
        return file().isStream();
    }

    final CaptureFile file() {
        return new CaptureFile(name);
    }

    /** Why a capture, read to its end, has shown no game. */
    final Failure noGame(CaptureTimeline timeline) {
        boolean gave = timeline.passphrase() != null;
        if (timeline.hasPrivate() && !gave) {
            return Failure.of(
                    file().label() + " is of a private court, so its passphrase is needed. Give it with --passphrase.");
        }
        return Failure.of(file().label() + " holds no game" + (gave ? " with this passphrase" : "")
                + ". `squash sniff --read FILE` shows what it does hold.");
    }

    /** For a capture that has shown a game, and holds a private one too. */
    static void noteTheHidden(CaptureTimeline timeline, Terminal terminal) {
        if (timeline.hasPrivate() && timeline.passphrase() == null) {
            terminal.note(
                    "the capture also has a private court, which needs its passphrase: give it with --passphrase.");
        }
    }
}
