package squash.net.sniffer.streams;

import squash.net.sniffer.decoders.Rtp;

/**
 * An RTP stream from one start of its sender. A jump of its numbers is a loss only if there was time to send what is
 * missing, and the timestamps agree. Otherwise the sender has started again.
 */
final class RtpRun {
    static final int NEAR = 16;

    private static final int HALF_THE_NUMBERS = 1 << 15;

    /** Video may come this many times faster than its mean, and any stream may be a second ahead of it. */
    private static final int PEAK_TO_MEAN = 4;

    private static final double SLACK_SECONDS = 1;

    /** Above every usual rate of sound and picture. */
    private static final double FAST_TICKS_A_SECOND = 200_000;

    /** No network holds a packet for longer. */
    static final long MAX_LATE_MICROS = 2_000_000;

    /** What comes from before the first packet does so at once. */
    private static final long MAX_EARLIER_MICROS = 250_000;

    /** Where a packet stands in a run. */
    enum Place {
        AHEAD,
        BEHIND,
        /** A packet that is later than any should be, or a sender that has started again just as it did before. */
        LONG_PAST,
        NOWHERE
    }

    private final SequenceCounter sequence = new SequenceCounter(HALF_THE_NUMBERS);
    private final RtpClock clock = new RtpClock();
    private final Pace pace;
    private int highest;
    private int highestTimestamp;
    private boolean mayHaveWrapped;

    RtpRun(Rtp first, long micros) {
        pace = new Pace(micros);
        highest = first.sequence() - 1;
        highestTimestamp = first.timestamp();
    }

    Place placeOf(Rtp rtp, long micros) {
        int ahead = (char) (rtp.sequence() - highest);
        int back = (char) (highest - rtp.sequence());
        if (ahead == 1 || (ahead > 0 && ahead <= NEAR && !clock.isMeasured())) {
            return Place.AHEAD;
        }
        long elapsed = pace.silenceUntil(micros);
        int ticks = rtp.timestamp() - highestTimestamp;
        double ticksAMicro = 2 * Math.max(clock.isMeasured() ? 0 : FAST_TICKS_A_SECOND, clock.ticksPerSecond()) / 1e6;
        double slack = SLACK_SECONDS * 1e6;
        double age = back * pace.meanMicros();
        if (back < HALF_THE_NUMBERS
                && !couldWrapIn(elapsed)
                && ticks <= slack * ticksAMicro
                && -ticks <= (PEAK_TO_MEAN * age + slack + NEAR * elapsed) * ticksAMicro) {
            if (back < sequence.expected()) {
                return age + elapsed <= MAX_LATE_MICROS ? Place.BEHIND : Place.LONG_PAST;
            } else if (age + elapsed <= MAX_EARLIER_MICROS || (back <= NEAR && elapsed <= MAX_LATE_MICROS)) {
                return Place.BEHIND;
            }
        }
        double longest = (double) elapsed + pace.backlogAt(micros);
        boolean hadTime = ahead > 0
                && (ahead <= NEAR
                        || ((pace.intervals() > 0 || ahead < HALF_THE_NUMBERS)
                                && ahead * pace.meanMicros() <= PEAK_TO_MEAN * longest + slack));
        return hadTime && ticks >= -slack * ticksAMicro && ticks <= (longest + slack) * ticksAMicro
                ? Place.AHEAD
                : Place.NOWHERE;
    }

    private boolean couldWrapIn(long silenceMicros) {
        return pace.intervals() >= NEAR
                && pace.meanMicros() > 0
                && silenceMicros > pace.meanMicros() * HALF_THE_NUMBERS;
    }

    /** Says whether it is the first time that its number came. */
    boolean take(Rtp rtp, long micros, boolean isAhead) {
        int number =
                isAhead ? highest + (char) (rtp.sequence() - highest) : highest - (char) (highest - rtp.sequence());
        if (isAhead) {
            mayHaveWrapped |= couldWrapIn(pace.silenceUntil(micros));
            pace.take(micros, number - highest);
            highest = number;
            highestTimestamp = rtp.timestamp();
        }
        boolean isNew = sequence.take(number);
        if (isNew) {
            clock.take(rtp, micros);
        }
        return isNew;
    }

    boolean isSilentAt(long micros) {
        return pace.silenceUntil(micros) > MAX_LATE_MICROS;
    }

    Delivery delivery() {
        return sequence.delivery(mayHaveWrapped, clock.jitterMs());
    }
}
