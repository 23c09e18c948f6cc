package squash.launcher.sniffer;

import java.util.function.LongSupplier;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Sniffer;

/** Where the sniffer's findings go. This one, as it stands, shows nothing. */
interface SniffView {
    /** Called once, before any packet. The clock is the one that stamps the packets. */
    default void begin(Sniffer sniffer, LongSupplier nowMicros) {}

    default void show(Reading reading) {}

    /** A sentence that standard error gets too. */
    default void remark(String sentence) {}

    /** Called each second, on another thread than the packets'. */
    default void tick(Sniffer sniffer, long nowMicros) {}

    /** Called after the last packet. */
    default void end(Sniffer sniffer) {}
}
