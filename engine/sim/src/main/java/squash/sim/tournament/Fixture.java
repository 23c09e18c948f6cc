package squash.sim.tournament;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/**
 * One place in the draw.
 *
 * @param number its place among all the fixtures, from 0
 * @param round from 1
 * @param first a name, which like the second is empty until it is known
 * @param score once it is played, or given as a walkover
 */
public record Fixture(
        int number,
        int round,
        String first,
        String second,
        State state,
        @Nullable Score score) {
    /** How far it has come. */
    public enum State {
        /** The first player goes through without a match. */
        BYE,
        /** A player is not known yet, or has an earlier match to play. */
        LATER,
        DUE,
        DECIDED
    }

    public boolean isDue() {
        return state == State.DUE;
    }

    boolean isAhead() {
        return state == State.DUE || state == State.LATER;
    }

    public boolean isWalkover() {
        return score != null && score.walkover();
    }

    public List<String> players() {
        return List.of(first, second);
    }

    public boolean has(String name) {
        return first.equals(name) || second.equals(name);
    }

    public String opponentOf(String name) {
        return first.equals(name) ? second : first;
    }

    /** Empty until there is one. */
    public String winner() {
        return score == null ? (state == State.BYE ? first : "") : score.firstWins() ? first : second;
    }

    /** Every process works out the same id for its court, so nobody has to hand courts out. */
    public Id courtIn(Id tournament) {
        long seed = (long) tournament.value() << 32 ^ Objects.hash(number, first, second);
        return Id.random(new Random(seed ^ seed >>> 29));
    }

    /** The same match, of the same two. */
    public boolean isThatOf(Fixture other) {
        return number == other.number && players().equals(other.players());
    }
}
