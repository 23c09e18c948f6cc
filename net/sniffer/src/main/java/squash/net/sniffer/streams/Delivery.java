package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import squash.sim.court.Text;
import squash.sim.game.Words;

/**
 * How well a numbered stream has arrived. For MPEG-TS in bare UDP, {@code expected}, {@code missing} and {@code lost}
 * count transport packets, and for the rest datagrams.
 *
 * @param missing the numbers that the sniffer never saw
 * @param lost those of them that never reached this machine
 * @param isAtLeast whether more may have been lost than the stream's counter can tell
 * @param cumulativeLost of RTP alone, as RFC 3550 and tshark count it: a duplicate takes one off, and a restart adds
 */
public record Delivery(
        long expected,
        long missing,
        long lost,
        boolean isAtLeast,
        OptionalLong cumulativeLost,
        long duplicates,
        long reordered,
        long restarts,
        OptionalDouble jitterMs) {
    private static final double BAD_LOSS = 0.01;

    /** Of numbers that neither wrap soon nor restart. */
    public static Delivery of(long expected, long missing, long duplicates, long reordered, OptionalDouble jitterMs) {
        return new Delivery(
                expected, missing, missing, false, OptionalLong.empty(), duplicates, reordered, 0, jitterMs);
    }

    /**
     * This machine has dropped so many, of which it is not known whose they were, or whether they have been missed yet.
     */
    public Delivery lessDroppedHere(long dropped) {
        return new Delivery(
                expected,
                missing,
                Math.max(0, missing - dropped),
                isAtLeast || (dropped > 0 && missing > 0),
                cumulativeLost,
                duplicates,
                reordered,
                restarts,
                jitterMs);
    }

    /** With what came after the sender had started again. */
    Delivery then(Delivery next) {
        return new Delivery(
                expected + next.expected,
                missing + next.missing,
                lost + next.lost,
                isAtLeast || next.isAtLeast,
                cumulativeLost,
                duplicates + next.duplicates,
                reordered + next.reordered,
                restarts + 1 + next.restarts,
                next.jitterMs.isPresent() ? next.jitterMs : jitterMs);
    }

    /** From 0 to 1. */
    public double loss() {
        return lost / (double) Math.max(1, expected);
    }

    public boolean isLossy() {
        return loss() >= BAD_LOSS;
    }

    public String lossText() {
        return Text.fixed(100 * loss(), 1) + "%";
    }

    public String jitterText() {
        return jitterMs.isPresent() ? Text.fixed(jitterMs.getAsDouble(), 2) + " ms" : "-";
    }

    /** What a table has no column for. */
    public List<String> phrases() {
        var phrases = new ArrayList<String>();
        if (isAtLeast) {
            phrases.add("at least " + lost + " lost");
        }
        if (restarts > 0) {
            phrases.add(Words.count(restarts, "restart"));
        }
        return phrases;
    }
}
