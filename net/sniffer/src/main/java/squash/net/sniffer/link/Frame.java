package squash.net.sniffer.link;

import java.nio.ByteBuffer;

/**
 * What a capture holds of one packet, from its link layer's header on.
 *
 * @param isCut whether the snap length has left out its end
 */
public record Frame(long micros, String via, int linkType, ByteBuffer bytes, boolean isCut) {
    /** The link type of bare IP packets. */
    public static final int RAW_IP = 101;

    /** Four times what tcpdump and Wireshark will save, so that a wrong length never asks for much memory. */
    public static final int MAX_BYTES = 1 << 20;

    /** The year 2106, where the classic format ends. */
    private static final long MAX_MICROS = (1L << 32) * 1_000_000 - 1;

    public Frame {
        micros = Math.max(0, Math.min(micros, MAX_MICROS));
    }
}
