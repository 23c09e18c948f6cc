package squash.launcher.sniffer;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.CaptureFile;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.live.JoinedGroups;

/** Where the sniffer's findings go. This one, as it stands, shows nothing. */
interface SniffView {
    /**
     * Called once, before any packet, with what gives the statistics of the moment, and the file or else the groups.
     */
    default void begin(Supplier<Statistics> current, @Nullable CaptureFile file, @Nullable JoinedGroups groups) {}

    default void show(Dissection packet) {}

    /** A sentence that standard error gets too. */
    default void remark(String sentence) {}

    /** Called each second, on another thread than the packets'. */
    default void tick(Supplier<Statistics> current) {}

    /** Called after the last packet. */
    default void end(Statistics summary) {}
}
