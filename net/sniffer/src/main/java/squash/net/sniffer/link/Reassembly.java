package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.LruMap;

/** Puts fragments together, in any order and in bounded memory. A datagram that lacks one is lost, as at a host. */
final class Reassembly {
    static final int MAX_BYTES = 4 << 20;

    /** About what the heap spends on a fragment besides its bytes. */
    private static final int OVERHEAD_BYTES = 256;

    /** As long as Linux waits. */
    private static final long TIMEOUT_MICROS = 30_000_000;

    /** A fast stream uses each of its 65,536 ids again within that time, so age counts in fragments too. */
    private static final int TIMEOUT_FRAGMENTS = 8192;

    private static final int MAX_REMEMBERED = 64;

    /** The longest datagram has 45 on Ethernet. */
    private static final int MAX_FRAGMENTS_OF_ONE = 64;

    private record Key(String via, Ip from, Ip to, int id) {}

    private record Piece(int length, ByteBuffer kept) {}

    /** The oldest is first. */
    private final Map<Key, Pieces> pending = new LinkedHashMap<>();

    private final Map<Key, Boolean> finished = new LruMap<>(MAX_REMEMBERED);
    private boolean sawAFirstFragment;
    private long fragments;
    private long abandoned;
    private int bytes;

    /** Takes a fragment, and returns the whole packet if that was the last to come. */
    synchronized @Nullable IpPacket add(IpPacket packet, IpPacket.Fragment place, String via, long micros) {
        if (packet.length() == 0 || place.offset() + packet.length() > packet.maxLength()) {
            return null;
        }
        fragments++;
        sawAFirstFragment |= place.offset() == 0;
        abandonTheOld(micros);
        var key = new Key(via, packet.from(), packet.to(), place.id());
        var piece = new Piece(packet.length(), copyOf(packet.body()));
        Pieces pieces = pending.get(key);
        if (pieces != null && piece.equals(pieces.byOffset.get(place.offset()))) {
            return null;
        }
        if (pieces != null && !pieces.haveRoomFor(place, piece)) {
            abandon(key, pieces);
        }
        // A capture may start in the middle of a datagram, and one of several interfaces may hold each fragment twice.
        boolean counts = (sawAFirstFragment || fragments > MAX_FRAGMENTS_OF_ONE) && !finished.containsKey(key);
        pieces = pending.computeIfAbsent(key, first -> new Pieces(micros, fragments, counts));
        bytes += pieces.add(place, piece);
        if (pieces.covered != pieces.length) {
            return null;
        }
        pending.remove(key);
        finished.put(key, true);
        bytes -= pieces.cost;
        return new IpPacket(
                packet.from(), packet.to(), packet.protocol(), packet.ttl(), pieces.join(), pieces.length, null);
    }

    /** How many datagrams have lacked a fragment, with those that still do. Any thread may ask. */
    synchronized long incomplete() {
        return abandoned
                + pending.values().stream().filter(pieces -> pieces.counts).count();
    }

    int heldBytes() {
        return bytes;
    }

    /** The body is a view of a frame, which may be much larger. */
    private static ByteBuffer copyOf(ByteBuffer body) {
        return ByteBuffer.allocate(body.limit()).put(body.duplicate()).flip();
    }

    private void abandonTheOld(long micros) {
        while (!pending.isEmpty()) {
            var oldest = pending.entrySet().iterator().next();
            Pieces pieces = oldest.getValue();
            if (bytes <= MAX_BYTES
                    && Math.abs(micros - pieces.firstMicros) <= TIMEOUT_MICROS
                    && fragments - pieces.firstFragment <= TIMEOUT_FRAGMENTS) {
                return;
            }
            abandon(oldest.getKey(), pieces);
        }
    }

    private void abandon(Key key, Pieces pieces) {
        pending.remove(key);
        bytes -= pieces.cost;
        abandoned += pieces.counts ? 1 : 0;
    }

    /** Those of one datagram, of which none overlap. */
    private static final class Pieces {
        private static final int UNKNOWN = Integer.MAX_VALUE;

        private final NavigableMap<Integer, Piece> byOffset = new TreeMap<>();
        private final long firstMicros;
        private final long firstFragment;
        private final boolean counts;
        private int length = UNKNOWN;
        private int covered;
        private int cost;

        Pieces(long firstMicros, long firstFragment, boolean counts) {
            this.firstMicros = firstMicros;
            this.firstFragment = firstFragment;
            this.counts = counts;
        }

        /** If not, the piece is of another datagram with the same id. */
        boolean haveRoomFor(IpPacket.Fragment place, Piece piece) {
            int end = place.offset() + piece.length();
            var before = byOffset.lowerEntry(place.isLast() ? UNKNOWN : end);
            return (place.isLast() ? length == UNKNOWN : end < length)
                    && (before == null || before.getKey() + before.getValue().length() <= place.offset());
        }

        /** Returns the memory that it takes. */
        int add(IpPacket.Fragment place, Piece piece) {
            byOffset.put(place.offset(), piece);
            covered += piece.length();
            length = place.isLast() ? place.offset() + piece.length() : length;
            int size = OVERHEAD_BYTES + piece.kept().limit();
            cost += size;
            return size;
        }

        /** Up to the first byte that the capture did not keep. */
        ByteBuffer join() {
            var whole = ByteBuffer.allocate(length);
            byOffset.forEach((offset, piece) -> {
                if (offset == whole.position()) {
                    whole.put(piece.kept());
                }
            });
            return whole.flip();
        }
    }
}
