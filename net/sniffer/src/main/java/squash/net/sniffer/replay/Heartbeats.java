package squash.net.sniffer.replay;

import java.nio.ByteBuffer;
import java.util.Map;
import squash.net.protocol.Timing;
import squash.net.wire.Header;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/**
 * A terrain says the same again and again, for the sake of those who missed it. A watcher that has just heard it can
 * do without the next, and so without the check of its signature.
 */
final class Heartbeats {
    private static final int MAX_KEPT = 256;
    private static final Map<Message.Type, Double> SECONDS = Map.of(
            Message.Type.COURT, Timing.TERRAIN_BEAT,
            Message.Type.ANNOUNCE, Timing.ANNOUNCE_BEAT,
            Message.Type.KEYS, Timing.KEYS_BEAT);

    private final Map<Source, Beat> latest = new LruMap<>(MAX_KEPT);

    private record Source(Id court, Id sender, Message.Type type) {}

    /** The time is the sender's own, which is signed, so an old beat that is sent again hides no new one. */
    record Beat(Header header, Message.Type type, ByteBuffer body) {
        private Source source() {
            return new Source(header.court(), header.sender(), type);
        }
    }

    static boolean isOne(Message.Type type) {
        return SECONDS.containsKey(type);
    }

    void heard(Beat beat) {
        latest.put(beat.source(), beat);
    }

    /** Whether it only repeats the one before, which was heard. */
    boolean isNeedless(Beat beat) {
        Beat last = latest.get(beat.source());
        CourtTime at = beat.header().time();
        return last != null
                && last.body().equals(beat.body())
                && at.secondsSince(last.header().time()) < 1.5 * SECONDS.getOrDefault(beat.type(), 0.0);
    }
}
