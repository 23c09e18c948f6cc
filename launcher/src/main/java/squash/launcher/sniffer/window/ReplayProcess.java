package squash.launcher.sniffer.window;

import static squash.launcher.console.Terminal.REMARK;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Subcommand;
import squash.launcher.system.Failure;
import squash.launcher.system.Jvm;
import squash.launcher.system.Lifetime;
import squash.sim.court.Id;

/** Runs {@code squash replay} on some packets. The game's window and Swing do not share a process well. */
final class ReplayProcess {

    private ReplayProcess() {}

    /** Returns when the replay has ended, as it does when this process ends. */
    static void run(CaptureSpool spool, @Nullable Id court, Optional<String> passphrase, Lifetime lifetime) {
        try {
            File capture = Files.createTempFile("squash-replay-", ".pcap").toFile();
            lifetime.whenOver(capture::delete);
            try {
                spool.writeTo(capture.toPath(), packet -> true);
                var args = new ArrayList<>(List.of("replay", capture.getPath()));
                if (court != null) {
                    args.addAll(List.of("--court", court.toString()));
                }
                ProcessBuilder builder = Jvm.tethered(args, /* showsTheGame= */ true);
                passphrase.ifPresent(text -> builder.environment().put(Subcommand.PASSPHRASE_VARIABLE, text));
                await(builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start(), capture);
            } finally {
                Files.deleteIfExists(capture.toPath());
            }
        } catch (IOException | UncheckedIOException failure) {
            throw Failure.of("cannot start the replay (" + failure.getMessage() + ").");
        }
    }

    private static void await(Process replay, File capture) throws IOException {
        try (var errors = replay.errorReader(StandardCharsets.UTF_8)) {
            Optional<String> last =
                    errors.lines().filter(line -> line.startsWith(REMARK)).reduce((earlier, later) -> later);
            int status = replay.onExit().join().exitValue();
            if (status != 0) {
                throw Failure.of("the replay failed: "
                        + last.map(line -> line.substring(REMARK.length()).replace(capture.getPath(), "this window"))
                                .orElse("its status was " + status + "."));
            }
        }
    }
}
