package squash.launcher.sniffer.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.live.JoinedGroups;

/**
 * What a window needs of the command that opened it.
 *
 * @param lifetime ends when the window is closed
 * @param opener shows a capture in another window; it may be slow, and fails with a {@link Failure}
 * @param describer a packet as text, with its fields and bytes
 * @param groups null unless the window is live
 * @param source the file that it shows, if it does
 */
public record WindowControls(
        Lifetime lifetime,
        Supplier<Statistics> statistics,
        Consumer<Path> opener,
        Function<Dissection, String> describer,
        @Nullable JoinedGroups groups,
        @Nullable CaptureFile source,
        Optional<String> passphrase) {}
