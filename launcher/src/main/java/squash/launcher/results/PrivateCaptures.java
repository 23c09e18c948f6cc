package squash.launcher.results;

import squash.launcher.console.Terminal;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.net.sniffer.replay.CaptureTimeline;

/** What to say of a capture's private courts. */
final class PrivateCaptures {
    private PrivateCaptures() {}

    /** Why a capture, read to its end, has shown no game. */
    static Failure noGame(CaptureFile file, CaptureTimeline timeline) {
        boolean gave = timeline.passphrase() != null;
        if (timeline.hasPrivate() && !gave) {
            return Failure.of(
                    file.label() + " is of a private court, so its passphrase is needed. Give it with --passphrase.");
        }
        return Failure.of(file.label() + " holds no game" + (gave ? " with this passphrase" : "")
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
