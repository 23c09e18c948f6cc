package squash.net.sniffer.mpegts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds one sender's transport packets in its datagrams. Most put a whole number in each, but ffmpeg by default
 * fills every datagram, so that a packet may start in one and end in the next.
 */
public final class TsSplitter {
    private static final int NOWHERE = -1;

    /** So many sync bytes, each a packet after the last, are no accident. */
    private static final int SURE = 4;

    /** With four bytes of time before each packet, as Blu-ray has it. */
    private static final int STAMPED = 192;

    /** From one packet to the next. DVB and ATSC may leave 16 or 20 bytes of parity after each. */
    private static final int[] STRIDES = {TsPacket.BYTES, 204, STAMPED, 208};

    private final byte[] begun = new byte[TsPacket.BYTES];
    private int begunBytes;
    private int stride = TsPacket.BYTES;
    private boolean straddles;

    /** Whether these bytes are nothing but whole packets. */
    public static boolean isAligned(byte[] bytes, int from, int to) {
        return strideOf(bytes, from, to) != NOWHERE;
    }

    private static int strideOf(byte[] bytes, int from, int to) {
        for (int stride : STRIDES) {
            int first = from + prefixOf(stride);
            // A packet must have a payload or an adaptation field.
            if (to > from
                    && to <= bytes.length
                    && (to - from) % stride == 0
                    && syncsFrom(bytes, first, to, stride)
                    && (bytes[first + 3] & 0x30) != 0) {
                return stride;
            }
        }
        return NOWHERE;
    }

    private static int prefixOf(int stride) {
        return stride == STAMPED ? STAMPED - TsPacket.BYTES : 0;
    }

    /** Whether this datagram is proof enough of a transport stream. */
    public static boolean isProof(byte[] bytes) {
        return isAligned(bytes, 0, bytes.length) || search(bytes, 0, bytes.length, SURE) != NOWHERE;
    }

    /**
     * The packets that end in these bytes, after any that they break off; null if the bytes are not of a transport
     * stream.
     */
    @Nullable
    List<TsPacket> split(byte[] bytes, int from, int to) {
        var packets = new ArrayList<TsPacket>();
        // The end of one packet and the whole of the next may look like one packet of another size.
        int found = begunBytes > 0 && isInPhase(bytes, from, to) ? NOWHERE : strideOf(bytes, from, to);
        found = straddles && found != TsPacket.BYTES ? NOWHERE : found;
        if (found != NOWHERE || isAlignedButForSomeSyncs(bytes, from, to)) {
            stride = found == NOWHERE ? stride : found;
            breakOff(packets);
            for (int at = from + prefixOf(stride); at < to; at += stride) {
                packets.add(new TsPacket(bytes, at, false));
            }
            return packets;
        }
        int at = from;
        if (!isInPhase(bytes, from, to)) {
            breakOff(packets);
            // A sender that straddles ends each burst with the end of a packet, in a datagram that may be too short to
            // search.
            int last = from + (to - from) % TsPacket.BYTES;
            at = search(bytes, from, to, 2);
            at = at == NOWHERE && straddles && syncsFrom(bytes, last, to, TsPacket.BYTES) ? last : at;
        }
        if (at == NOWHERE) {
            return null;
        }
        stride = TsPacket.BYTES;
        straddles = true;
        while (at < to) {
            int taken = Math.min(TsPacket.BYTES - begunBytes, to - at);
            System.arraycopy(bytes, at, begun, begunBytes, taken);
            at += taken;
            begunBytes = (begunBytes + taken) % TsPacket.BYTES;
            if (begunBytes == 0) {
                packets.add(new TsPacket(begun.clone(), 0, false));
            }
        }
        return packets;
    }

    /** Whether packets have been seen to start in one datagram and end in the next. */
    boolean straddles() {
        return straddles;
    }

    /** Whether these bytes have their sync bytes where the last datagram leads one to expect. */
    boolean isInPhase(byte[] bytes, int from, int to) {
        return from < to && syncsFrom(bytes, from + (TsPacket.BYTES - begunBytes) % TsPacket.BYTES, to, TsPacket.BYTES);
    }

    /** Most must be there, since a datagram that has lost them all could be anything. */
    private boolean isAlignedButForSomeSyncs(byte[] bytes, int from, int to) {
        if (straddles || to == from || (to - from) % stride != 0) {
            return false;
        }
        int votes = 0;
        for (int at = from + prefixOf(stride); at < to; at += stride) {
            votes += bytes[at] == TsPacket.SYNC ? 1 : -1;
        }
        return votes > 0;
    }

    private void breakOff(List<TsPacket> packets) {
        if (begunBytes >= TsPacket.HEADER_BYTES) {
            Arrays.fill(begun, begunBytes, begun.length, (byte) 0);
            packets.add(new TsPacket(begun.clone(), 0, true));
        }
        begunBytes = 0;
    }

    /** Where the first packet starts, going by at least so many sync bytes. */
    private static int search(byte[] bytes, int from, int to, int syncs) {
        for (int at = from; at < from + TsPacket.BYTES && at + (syncs - 1) * TsPacket.BYTES < to; at++) {
            // A run of the letter G is not a stream.
            if (bytes[at] == TsPacket.SYNC
                    && syncsFrom(bytes, at, to, TsPacket.BYTES)
                    && !(bytes[at + 1] == TsPacket.SYNC && bytes[at + 3] == TsPacket.SYNC)) {
                return at;
            }
        }
        return NOWHERE;
    }

    private static boolean syncsFrom(byte[] bytes, int first, int to, int stride) {
        for (int at = first; at < to; at += stride) {
            if (bytes[at] != TsPacket.SYNC) {
                return false;
            }
        }
        return true;
    }
}
