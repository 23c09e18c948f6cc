package squash.net.lan;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import squash.net.wire.message.Address;
import squash.sim.court.LruMap;

/**
 * Tells broadcast from multicast where sockets must be bound to the wildcard address, as on Windows. There every socket
 * gets a copy of each broadcast, and one that has joined no group gets nothing else. Copies are counted, since the
 * same bytes may have been multicast as well.
 *
 * @param <S> what names a socket
 */
public final class BroadcastCopies<S> {
    private static final int MAX_REMEMBERED = 1024;

    /** A socket that has not had its copy by then has lost it. */
    private static final long REMEMBERED_MICROS = 500_000;

    private record Content(Address from, ByteBuffer payload) {}

    private final class Tally {
        private final Map<S, Integer> copies = new HashMap<>();
        private int broadcasts;
        private long lastMicros;
    }

    private final Map<Content, Tally> tallies = new LruMap<>(MAX_REMEMBERED);

    /** Takes what came to the socket that is in no group. */
    public void note(Address from, byte[] payload, long micros) {
        Tally tally = tallies.compute(
                new Content(from, ByteBuffer.wrap(payload)),
                (content, old) -> old == null || micros - old.lastMicros > REMEMBERED_MICROS ? new Tally() : old);
        tally.broadcasts++;
        tally.lastMicros = micros;
    }

    /** Takes what came to any other socket, and says whether that is its copy of a broadcast. */
    public boolean isCopy(S socket, Address from, byte[] payload, long micros) {
        Tally tally = tallies.get(new Content(from, ByteBuffer.wrap(payload)));
        if (tally == null
                || micros - tally.lastMicros > REMEMBERED_MICROS
                || tally.copies.getOrDefault(socket, 0) == tally.broadcasts) {
            return false;
        }
        tally.copies.merge(socket, 1, Integer::sum);
        return true;
    }
}
