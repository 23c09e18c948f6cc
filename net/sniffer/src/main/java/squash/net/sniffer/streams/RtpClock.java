package squash.net.sniffer.streams;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import squash.net.sniffer.decoders.Rtp;

/**
 * The jitter of an RTP stream. A dynamic payload type does not tell how fast its timestamps tick, so each usual rate is
 * tried, and the one that is nearest to what the arrivals show counts.
 */
final class RtpClock {
    private static final List<Integer> USUAL_RATES = List.of(
            8000,
            11_025,
            12_000,
            16_000,
            22_050,
            24_000,
            32_000,
            44_100,
            48_000,
            88_200,
            90_000,
            96_000,
            176_400,
            192_000,
            352_800,
            384_000,
            27_000_000);

    /** A measured rate may be off by this much time in all, and by this share, but at the very most by the last. */
    private static final double SLACK_MICROS = 250_000;

    private static final double DRIFT = 0.005;
    private static final double MOST_MISFIT = 0.2;

    /** A sender may stop its clock in a pause, or set it. Neither says anything of its rate. */
    private static final long LONGEST_STEP_MICROS = 2_000_000;

    private record Trial(int ticksPerSecond, Jitter jitter) {}

    private List<Trial> trials = List.of();
    private int lastTimestamp;
    private long lastMicros;
    private long ticks;
    private long steadyTicks;
    private long steadyMicros;

    void take(Rtp rtp, long micros) {
        if (trials.isEmpty()) {
            trials = (rtp.ticksPerSecond() == 0 ? USUAL_RATES : List.of(rtp.ticksPerSecond()))
                    .stream().map(rate -> new Trial(rate, new Jitter())).toList();
            lastMicros = micros;
            lastTimestamp = rtp.timestamp();
        }
        int step = rtp.timestamp() - lastTimestamp;
        boolean isSet = isMeasured() && Math.abs((double) step) > ticksPerSecond() * LONGEST_STEP_MICROS / 1e6;
        if (micros - lastMicros < LONGEST_STEP_MICROS && !isSet) {
            steadyTicks += step;
            steadyMicros += micros - lastMicros;
        }
        ticks += step;
        lastTimestamp = rtp.timestamp();
        lastMicros = micros;
        for (Trial trial : trials) {
            trial.jitter().take((long) (ticks * 1e6 / trial.ticksPerSecond()), micros, /* steady= */ true);
        }
    }

    /** Whether the timestamps have ticked for long enough to know their rate roughly. */
    boolean isMeasured() {
        return steadyMicros > SLACK_MICROS && steadyTicks > 0;
    }

    /** As measured; 0 until it can be. */
    double ticksPerSecond() {
        return steadyMicros > 0 ? steadyTicks * 1e6 / steadyMicros : 0;
    }

    /** Empty if the timestamps tick at no usual rate. */
    OptionalDouble jitterMs() {
        double allowed = Math.min(MOST_MISFIT, DRIFT + SLACK_MICROS / Math.max(1, steadyMicros));
        return trials.stream()
                .filter(trial -> trials.size() == 1 || misfit(trial) < allowed)
                .min(Comparator.comparingDouble(this::misfit))
                .map(trial -> trial.jitter().ms())
                .orElse(OptionalDouble.empty());
    }

    private double misfit(Trial trial) {
        return Math.abs(ticksPerSecond() / trial.ticksPerSecond() - 1);
    }
}
