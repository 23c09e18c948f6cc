package squash.net.sniffer.streams;

import java.util.OptionalDouble;
import squash.sim.text.Text;

/**
 * How well a numbered stream has arrived. For MPEG-TS in bare UDP, {@code expected} and {@code lost} count transport
 * packets, and for the rest datagrams.
 *
 * @param lost for RTP as RFC 3550 and tshark count it, so that each duplicate takes one off
 * @param missing the numbers that never came
 * @param continuityErrors how often a counter of MPEG-TS jumped
 */
public record Delivery(
        long expected,
        long lost,
        long missing,
        long duplicates,
        long reordered,
        OptionalDouble jitterMs,
        long continuityErrors) {
    private static final double BAD_LOSS = 0.01;

    /** From 0 to 1, unless duplicates have made it negative. */
    public double loss() {
        return lost / (double) Math.max(1, expected);
    }

    public boolean isLossy() {
        return missing > 0 && missing >= BAD_LOSS * expected;
    }

    public String lossText() {
        return Text.fixed(100 * loss(), 1) + "%";
    }

    public String jitterText() {
        return jitterMs.isPresent() ? Text.fixed(jitterMs.getAsDouble(), 2) + " ms" : "-";
    }
}
