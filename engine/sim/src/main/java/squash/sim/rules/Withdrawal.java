package squash.sim.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Labelled;

/**
 * A player has given up a match that was under way.
 *
 * @param score as it stood
 */
public record Withdrawal(CourtTime at, Id player, Reason why, List<Seat> score, Outcome outcome) {
    /** What has become of the match. The order is part of the wire format. */
    public enum Outcome implements Labelled {
        /** The other side has won it. */
        WALKOVER,
        /** Someone plays on in the seat. */
        SUBSTITUTED,
        /** Too few of its players are heard to tell who has left whom, so nobody has won it. */
        UNFINISHED
    }

    /** The order is part of the wire format. */
    public enum Reason implements Labelled {
        QUIT,
        /** Their seat was kept for them, and they did not come back. */
        SILENT,
        /** They asked to, or let their serves be played for them. */
        SAT_OUT
    }

    public Withdrawal {
        score = List.copyOf(score);
    }

    public List<Seat> losers() {
        return Seat.sideOf(score, player);
    }

    public List<Seat> winners() {
        return score.stream().filter(seat -> !losers().contains(seat)).toList();
    }

    public boolean isWalkover() {
        return outcome == Outcome.WALKOVER;
    }

    /** Whether it is the same as the other, but for its time. */
    public boolean repeats(@Nullable Withdrawal other) {
        return other != null && other.equals(new Withdrawal(other.at, player, why, score, outcome));
    }

    public Withdrawal with(Outcome other) {
        return new Withdrawal(at, player, why, score, other);
    }
}
