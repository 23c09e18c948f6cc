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
    private static final List<Integer> USUAL_RATES =
            List.of(8000, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000, 90_000);

    /** A measured rate must be within this factor of a usual one. */
    private static final double TOLERANCE = 1.2;

    private record Trial(int ticksPerSecond, Jitter jitter) {}

    private List<Trial> trials = List.of();
    private int lastTimestamp;
    private long ticks;
    private long firstMicros;
    private long lastMicros;

    void take(Rtp rtp, long micros) {
        if (trials.isEmpty()) {
            trials = (rtp.ticksPerSecond() == 0 ? USUAL_RATES : List.of(rtp.ticksPerSecond()))
                    .stream().map(rate -> new Trial(rate, new Jitter())).toList();
            firstMicros = micros;
            lastTimestamp = rtp.timestamp();
        }
        int step = rtp.timestamp() - lastTimestamp;
        ticks += step;
        lastTimestamp = rtp.timestamp();
        lastMicros = micros;
        for (Trial trial : trials) {
            trial.jitter().take((long) (ticks * 1e6 / trial.ticksPerSecond()), micros);
        }
    }

    /** Empty if the timestamps tick at no usual rate. */
    OptionalDouble jitterMs() {
        return trials.stream()
                .filter(trial -> trials.size() == 1 || misfit(trial) < TOLERANCE)
                .min(Comparator.comparingDouble(this::misfit))
                .map(trial -> trial.jitter().ms())
                .orElse(OptionalDouble.empty());
    }

    /** 1 for a perfect fit. */
    private double misfit(Trial trial) {
        double ratio = Math.abs(ticks * 1e6 / trial.ticksPerSecond() / (lastMicros - firstMicros));
        return Math.max(ratio, 1 / ratio);
    }
}
