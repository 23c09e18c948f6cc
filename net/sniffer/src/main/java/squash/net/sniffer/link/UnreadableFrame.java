package squash.net.sniffer.link;

/** A frame that may hold a datagram, which cannot be got at. The message is the reason, with such frames as "them". */
final class UnreadableFrame extends RuntimeException {
    /** A capture may hold millions, so it has no stack trace. */
    UnreadableFrame(String reason) {
        super(reason, null, false, false);
    }
}
