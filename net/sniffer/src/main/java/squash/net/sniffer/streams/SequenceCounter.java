package squash.net.sniffer.streams;

import java.util.BitSet;
import java.util.OptionalDouble;

/** Loss, duplicates and reordering in one run of sequence numbers, which may wrap. */
public final class SequenceCounter {
    private static final int USUAL_WINDOW = 4096;

    /** A jump of more than this is a new run, not a loss. */
    private static final int MAX_JUMP = 1 << 20;

    private final BitSet seen = new BitSet();
    private final int window;
    private int highest;
    private long span;
    private long expected;
    private long received;
    private long duplicates;
    private long reordered;

    public SequenceCounter() {
        this(USUAL_WINDOW);
    }

    /** So far back a number is remembered, which is a power of two. One that is older counts as a duplicate. */
    SequenceCounter(int window) {
        this.window = window;
    }

    /** Whether this is the first time that the number came. */
    public boolean take(int number) {
        int ahead = number - highest;
        if (span == 0 || ahead > MAX_JUMP || ahead < -MAX_JUMP) {
            seen.clear();
            span = 0;
            advance(number, 1);
        } else if (ahead > 0) {
            advance(number, ahead);
        } else if (-ahead >= window || seen.get(slot(number))) {
            duplicates++;
            return false;
        } else {
            long beforeTheFirst = Math.max(0, 1 - ahead - span);
            span += beforeTheFirst;
            expected += beforeTheFirst;
            reordered++;
        }
        seen.set(slot(number));
        received++;
        return true;
    }

    private void advance(int number, int steps) {
        int from = slot(number - Math.min(steps, window) + 1);
        int to = from + Math.min(steps, window);
        seen.clear(from, Math.min(to, window));
        seen.clear(0, Math.max(0, to - window));
        highest = number;
        span += steps;
        expected += steps;
    }

    private int slot(int number) {
        return number & (window - 1);
    }

    /** From the lowest number seen to the highest. */
    public long expected() {
        return expected;
    }

    public long lost() {
        return expected - received;
    }

    public Delivery delivery(boolean mayMissMore, OptionalDouble jitterMs) {
        return new Delivery(expected, lost(), mayMissMore, duplicates, reordered, 0, jitterMs, 0);
    }
}
