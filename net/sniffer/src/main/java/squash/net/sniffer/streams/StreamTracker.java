package squash.net.sniffer.streams;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.mpegts.TsContents;

/** Follows the numbers and the clock of one stream. */
sealed interface StreamTracker permits RtpTracker, TsTracker, ProbeTracker {
    /** Takes the next datagram of its stream, and returns what that says; null if it cannot be read. */
    @Nullable
    ForeignMessage take(Udp datagram);

    ForeignProtocol protocol();

    /** When nothing has come for so long. */
    Delivery delivery(long silentMicros);

    /** Of RTP alone, as RFC 3550 and tshark count it: a duplicate takes one off, and a restart adds. */
    default OptionalLong cumulativeLost() {
        return OptionalLong.empty();
    }

    /** Whether the sender has said that little or no more will come, so that a silence is no stop. */
    default boolean isEnding() {
        return false;
    }

    /** The most of what it counts that one datagram holds. */
    default int numbersADatagram() {
        return 1;
    }

    /** Null unless it carries a transport stream. */
    default @Nullable TsContents contents() {
        return null;
    }
}
