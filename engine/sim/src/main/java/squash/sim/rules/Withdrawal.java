package squash.sim.rules;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Labelled;

/**
 * A player has given up a match that was under way.
 *
 * @param score as it stood
 * @param substituted whether someone plays on in their seat; if not, the other side has won by a walkover
 */
public record Withdrawal(CourtTime at, Id player, Reason why, List<Seat> score, boolean substituted) {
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

    public Withdrawal withSubstitute() {
        return new Withdrawal(at, player, why, score, true);
    }
}
