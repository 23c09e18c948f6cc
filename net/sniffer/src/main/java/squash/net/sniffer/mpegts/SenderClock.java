package squash.net.sniffer.mpegts;

import org.jspecify.annotations.Nullable;

/** A transport stream's clock (PCR), of the first PID that has one, without the wrap that comes every 26.5 hours. */
final class SenderClock {
    private static final int TICK_BITS = 33;

    /** Further back than this, a clock is not of a datagram that was merely late. */
    private static final long MAX_BACK_MICROS = 500_000;

    private static final long MAX_AHEAD_MICROS = 2_000_000;

    /** How a reading follows from the one before it. */
    enum Step {
        STEADY,
        ANNOUNCED,
        /** As when the sender starts again. */
        UNANNOUNCED
    }

    private @Nullable TsPacket latest;
    private long ticks;
    private long arrivalMicros;
    private boolean isAnnounced;

    /**
     * Null unless the packet has this clock.
     *
     * @param backlogMicros how much later than it came the last reading may have been timed
     */
    @Nullable
    Step take(TsPacket packet, long micros, long backlogMicros) {
        TsPacket before = latest;
        boolean isOurs = before != null && before.pid() == packet.pid();
        isAnnounced |= isOurs && packet.announcesAJump() && !packet.isDamaged();
        if (!packet.hasClock() || (before != null && !isOurs && micros - arrivalMicros < MAX_AHEAD_MICROS)) {
            return null;
        }
        int unused = Long.SIZE - TICK_BITS;
        long step = before == null ? 0 : (packet.clockTicks() - before.clockTicks()) << unused >> unused;
        long stepMicros = step * 100 / 9;
        boolean fits =
                stepMicros > -MAX_BACK_MICROS && stepMicros < micros - arrivalMicros + backlogMicros + MAX_AHEAD_MICROS;
        Step kind = isAnnounced || !isOurs ? Step.ANNOUNCED : fits ? Step.STEADY : Step.UNANNOUNCED;
        latest = packet;
        ticks += step;
        arrivalMicros = micros;
        isAnnounced = false;
        return kind;
    }

    long micros() {
        return ticks * 100 / 9;
    }
}
