package squash.net.sniffer.mpegts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.mpegts.Continuity.Novelty;

/** Follows one sender's transport stream through its datagrams. */
public final class TransportStream {
    /** So many datagrams in a row that repeat earlier ones, each in its place, are a loop and not copies. */
    private static final int LOOP_DATAGRAMS = 64;

    /** Is told each reading of the sender's clock. */
    public interface ClockReadings {
        /** One that is not {@code steady} cannot be compared with those before it. */
        void take(long sentMicros, long arrivalMicros, boolean steady);
    }

    /**
     * What the counters say. Transport packets are received and lost, and datagrams are copied and reordered.
     *
     * @param mayBeMore whether packets may have been lost that no counter has missed
     */
    public record Counts(long received, long lost, boolean mayBeMore, long copies, long reordered, long restarts) {}

    private final TsSplitter splitter = new TsSplitter();
    private final TsCounters counters = new TsCounters();
    private final SenderClock clock = new SenderClock();
    private final TsTables tables;
    private final ClockReadings readings;
    private @Nullable RecentDatagrams recent;
    private @Nullable TsPacket firstOfTheLast;
    private boolean isStill;
    private int repeatsInARow;
    private int packetsADatagram;
    private long datagramOfTheClock;
    private long copies;
    private long restarts;
    private int badSyncsInARow;
    private long syncLosses;
    private long badSyncs;
    private boolean hasBeenBlind;

    public TransportStream(long nowMicros, ClockReadings readings) {
        tables = new TsTables(nowMicros);
        this.readings = readings;
    }

    /**
     * Takes a whole datagram, which nothing but its bytes can show to be a copy. Returns its packets; null if it has
     * none.
     *
     * @param backlogMicros how much later than they came the last datagrams may have been timed
     */
    public @Nullable List<TsPacket> takeBare(byte[] bytes, long micros, long backlogMicros) {
        recent = recent == null ? new RecentDatagrams() : recent;
        if (!recent.repeats(bytes, micros)) {
            repeatsInARow = 0;
            return take(splitter.split(bytes, 0, bytes.length), Novelty.NEW, micros, backlogMicros);
        }
        boolean isCommon = isStill || repeatsInARow >= LOOP_DATAGRAMS;
        boolean isOutOfPhase = splitter.straddles() && !splitter.isInPhase(bytes, 0, bytes.length);
        List<TsPacket> packets =
                (isOutOfPhase && !isCommon ? new TsSplitter() : splitter).split(bytes, 0, bytes.length);
        if (packets != null && !isCommon && (isOutOfPhase || !counters.expect(packets))) {
            copies++;
            return packets;
        }
        repeatsInARow = Math.min(LOOP_DATAGRAMS, repeatsInARow + 1);
        return take(packets, isCommon ? Novelty.COMMON : Novelty.COPY, micros, backlogMicros);
    }

    /** The same for the payload of RTP, whose numbers have shown that it is no copy. */
    public @Nullable List<TsPacket> takePayload(byte[] bytes, int from, int to, long micros) {
        return take(splitter.split(bytes, from, to), Novelty.NEW, micros, 0);
    }

    /** The packets of a payload that is not to be counted. */
    public static @Nullable List<TsPacket> packetsOf(byte[] bytes, int from, int to) {
        return new TsSplitter().split(bytes, from, to);
    }

    private @Nullable List<TsPacket> take(
            @Nullable List<TsPacket> packets, Novelty novelty, long micros, long backlogMicros) {
        if (packets == null) {
            syncLosses += badSyncsInARow < 2 ? 1 : 0;
            badSyncsInARow = 2;
            skip();
            return null;
        }
        counters.take(packets, novelty);
        tables.take(packets, micros);
        packetsADatagram = Math.max(packetsADatagram, packets.size());
        noteStillness(packets);
        for (TsPacket packet : packets) {
            badSyncsInARow = packet.hasSync() ? 0 : badSyncsInARow + 1;
            badSyncs += packet.hasSync() ? 0 : 1;
            syncLosses += badSyncsInARow == 2 ? 1 : 0;
            SenderClock.Step step = novelty == Novelty.COPY ? null : clock.take(packet, micros, backlogMicros);
            if (step == SenderClock.Step.UNANNOUNCED) {
                restarts++;
                counters.restartedAfter(datagramOfTheClock);
            }
            if (step != null) {
                datagramOfTheClock = counters.datagram();
                readings.take(clock.micros(), micros, step == SenderClock.Step.STEADY);
            }
        }
        return packets.isEmpty() || !packets.get(0).isBroken() ? packets : packets.subList(1, packets.size());
    }

    /**
     * Where payloads do not change, as in silence or a test signal, whole datagrams repeat as the counters come round.
     */
    private void noteStillness(List<TsPacket> packets) {
        for (TsPacket packet : packets) {
            if (packet.isCounted() && !packet.startsAUnit()) {
                TsPacket before = firstOfTheLast;
                if (before != null && before.counter() != packet.counter()) {
                    isStill = before.pid() == packet.pid() && packet.hasThePayloadOf(before);
                }
                firstOfTheLast = packet;
                return;
            }
        }
    }

    /** A datagram has come that cannot be read, as when a capture has cut it. The next jumps are then no loss. */
    public void skip() {
        hasBeenBlind = true;
        restart();
    }

    /** The sender has started again. */
    public void restart() {
        counters.restartedAfter(counters.datagram());
    }

    /** The most that a datagram has held. */
    public int packetsADatagram() {
        return packetsADatagram;
    }

    /** Those that were known at once, and so were not counted. */
    public long copiesLeftOut() {
        return copies;
    }

    /** Quicker than {@link #counts}. */
    public long lost() {
        return counters.lost();
    }

    /**
     * A loss that is not a whole number of datagrams has a part that was not seen. And three losses may look like one
     * late datagram.
     */
    public Counts counts() {
        long lost = counters.lost();
        boolean isPartial = lost > 0
                && (counters.hasUncounted()
                        || counters.reordered() > 0
                        || splitter.straddles()
                        || lost % packetsADatagram != 0);
        return new Counts(
                counters.received(),
                lost,
                isPartial || hasBeenBlind || counters.isUndecided(),
                copies + counters.copies(),
                counters.reordered(),
                restarts);
    }

    public TsContents contents() {
        return new TsContents(
                tables.programmes(),
                tables.errorsWith(syncLosses, badSyncs, counters.errors()),
                counters.damaged(),
                counters.stuckPids());
    }
}
