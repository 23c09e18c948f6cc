package squash.net.protocol.node;

import java.util.LinkedHashMap;
import java.util.Map;
import squash.net.protocol.transport.ReplayWindow;
import squash.sim.court.CourtTime;

/**
 * Compares one peer's unicast copies with its multicast, datagram by datagram. What delays or loses both alike, such as
 * a busy processor or a weak signal, counts for neither.
 */
final class PathComparison {
    /** A way wins a datagram that it brings this much sooner, or alone. */
    private static final double SOONER_SECONDS = 0.05;
    /** By then the other way has lost it. */
    private static final double ALONE_SECONDS = 0.3;

    private static final int MAX_OPEN = 64;
    /** Against 1 for a win. Where both ways lose alike, about one trial in forty then ends in favour of unicast. */
    private static final double DEFEAT = 2.5;
    /** So copies that mend fewer than one datagram in twenty are not worth having. */
    private static final double DRAW = 0.05;

    private static final double PROVEN = 6;
    private static final double MOST = 10;
    private static final double DISPROVEN = -1.5;

    private final Map<Integer, First> open = new LinkedHashMap<>();
    private final ReplayWindow seen = new ReplayWindow();
    private boolean copied;
    private double score;
    private Verdict verdict = Verdict.UNDECIDED;

    /** How unicast compares. */
    enum Verdict {
        UNDECIDED,
        BETTER,
        NO_BETTER
    }

    private record First(boolean unicast, CourtTime at) {}

    /** Counts from the first copy on, since the request for them may have been lost. */
    void note(int sequence, boolean unicast, CourtTime now) {
        boolean isNew = seen.admit(sequence);
        First first = open.get(sequence);
        copied |= unicast;
        if (first != null && first.unicast() != unicast) {
            open.remove(sequence);
            add(now.secondsSince(first.at()) < SOONER_SECONDS ? -DRAW : first.unicast() ? 1 : -DEFEAT);
        } else if (isNew && copied && open.size() < MAX_OPEN) {
            open.put(sequence, new First(unicast, now));
        }
    }

    boolean hasHadCopies() {
        return copied;
    }

    Verdict verdict(CourtTime now) {
        for (var oldest = open.values().iterator(); oldest.hasNext(); ) {
            First first = oldest.next();
            if (now.secondsSince(first.at()) > ALONE_SECONDS) {
                oldest.remove();
                add(first.unicast() ? 1 : -DEFEAT);
            }
        }
        return verdict;
    }

    private void add(double points) {
        score = Math.min(MOST, score + points);
        if (verdict != Verdict.NO_BETTER) {
            verdict = score <= DISPROVEN ? Verdict.NO_BETTER : score >= PROVEN ? Verdict.BETTER : verdict;
        }
    }
}
