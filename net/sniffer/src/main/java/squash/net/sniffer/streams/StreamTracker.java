package squash.net.sniffer.streams;

import squash.net.sniffer.decoders.ForeignProtocol;

/** Follows the numbers and the clock of one stream. */
sealed interface StreamTracker permits RtpTracker, TsTracker, ProbeTracker {
    ForeignProtocol protocol();

    /** When nothing has come for so long. */
    Delivery delivery(long silentMicros);

    /** Whether the sender has said that little or no more will come, so that a silence is no stop. */
    default boolean isEnding() {
        return false;
    }
}
