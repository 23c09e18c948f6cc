package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import squash.sim.court.Text;
import squash.sim.game.Words;

/**
 * How well a numbered stream has arrived. For MPEG-TS in bare UDP, what is expected, missing, lost or dropped counts
 * transport packets, and for the rest datagrams.
 *
 * @param missing the numbers that the sniffer never saw
 * @param mayMissMore whether more may be missing than the stream's counter can tell
 * @param droppedHere by this machine. It is not known whose they were, or whether they have been missed yet.
 */
public record Delivery(
        long expected,
        long missing,
        boolean mayMissMore,
        long duplicates,
        long reordered,
        long restarts,
        OptionalDouble jitterMs,
        long droppedHere) {
    static final Delivery NONE = new Delivery(0, 0, false, 0, 0, 0, OptionalDouble.empty(), 0);

    /** With another run of numbers, whose jitter counts if it has any. */
    public Delivery plus(Delivery next) {
        return new Delivery(
                expected + next.expected,
                missing + next.missing,
                mayMissMore || next.mayMissMore,
                duplicates + next.duplicates,
                reordered + next.reordered,
                restarts + next.restarts,
                next.jitterMs.isPresent() ? next.jitterMs : jitterMs,
                droppedHere + next.droppedHere);
    }

    public Delivery withDroppedHere(long dropped) {
        return new Delivery(expected, missing, mayMissMore, duplicates, reordered, restarts, jitterMs, dropped);
    }

    /** Those of the missing that never reached this machine. */
    public long lost() {
        return Math.max(0, missing - droppedHere);
    }

    /** Whether more may have been lost. */
    public boolean isAtLeast() {
        return mayMissMore || (droppedHere > 0 && missing > 0);
    }

    /** From 0 to 1. */
    public double loss() {
        return lost() / (double) Math.max(1, expected);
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
        if (isAtLeast()) {
            phrases.add("at least " + lost() + " lost");
        }
        if (restarts > 0) {
            phrases.add(Words.count(restarts, "restart"));
        }
        return phrases;
    }
}
