package squash.net.sniffer.streams;

import java.util.OptionalDouble;

/** How much the time in transit varies, estimated as RTP does (RFC 3550). The two clocks need not agree. */
public final class Jitter {
    /** Each packet moves the estimate a sixteenth of the way. */
    private static final double GAIN = 1 / 16.0;

    /** A change of transit time beyond this is the sender setting its clock. */
    private static final long CLOCK_STEP_MICROS = 2_000_000;

    private boolean started;
    private long transitMicros;
    private double micros;

    /** A packet that is not {@code steady} comes after the sender has set its clock, and so is compared with none. */
    public void take(long sentMicros, long arrivalMicros, boolean steady) {
        long transit = arrivalMicros - sentMicros;
        double change = Math.abs((double) (transit - transitMicros));
        if (started && steady && change < CLOCK_STEP_MICROS) {
            micros += (change - micros) * GAIN;
        }
        started = true;
        transitMicros = transit;
    }

    /** Empty until a packet has been timed. */
    public OptionalDouble ms() {
        return started ? OptionalDouble.of(micros / 1000) : OptionalDouble.empty();
    }
}
