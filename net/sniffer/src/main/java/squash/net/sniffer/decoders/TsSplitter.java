package squash.net.sniffer.decoders;

import java.util.ArrayList;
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

    private final byte[] begun = new byte[TsPacket.BYTES];
    private int begunBytes;

    /** Whether these bytes are nothing but whole packets. */
    public static boolean isAligned(byte[] bytes, int from, int to) {
        // A packet must have a payload or an adaptation field.
        return to > from
                && to <= bytes.length
                && (to - from) % TsPacket.BYTES == 0
                && syncsFrom(bytes, from, to)
                && (bytes[from + 3] & 0x30) != 0;
    }

    /** Whether this datagram is proof enough of a transport stream. */
    public static boolean isProof(byte[] bytes) {
        return isAligned(bytes, 0, bytes.length) || search(bytes, 0, bytes.length, SURE) != NOWHERE;
    }

    /** The packets that end in these bytes; null if the bytes are not of a transport stream. */
    public @Nullable List<TsPacket> split(byte[] bytes, int from, int to) {
        int rest = (TsPacket.BYTES - begunBytes) % TsPacket.BYTES;
        int at = from;
        if (isAligned(bytes, from, to)) {
            begunBytes = 0;
        } else if (from == to || !syncsFrom(bytes, from + rest, to)) {
            begunBytes = 0;
            at = search(bytes, from, to, 2);
        }
        if (at == NOWHERE) {
            return null;
        }
        var packets = new ArrayList<TsPacket>();
        while (at < to) {
            int taken = Math.min(TsPacket.BYTES - begunBytes, to - at);
            System.arraycopy(bytes, at, begun, begunBytes, taken);
            at += taken;
            begunBytes = (begunBytes + taken) % TsPacket.BYTES;
            if (begunBytes == 0) {
                packets.add(TsPacket.read(begun, 0));
            }
        }
        return packets;
    }

    /** Where the first packet starts, going by at least so many sync bytes. */
    private static int search(byte[] bytes, int from, int to, int syncs) {
        for (int at = from; at < from + TsPacket.BYTES && at + (syncs - 1) * TsPacket.BYTES < to; at++) {
            // A run of the letter G is not a stream.
            if (bytes[at] == TsPacket.SYNC
                    && syncsFrom(bytes, at, to)
                    && !(bytes[at + 1] == TsPacket.SYNC && bytes[at + 3] == TsPacket.SYNC)) {
                return at;
            }
        }
        return NOWHERE;
    }

    private static boolean syncsFrom(byte[] bytes, int first, int to) {
        for (int at = first; at < to; at += TsPacket.BYTES) {
            if (bytes[at] != TsPacket.SYNC) {
                return false;
            }
        }
        return true;
    }
}
