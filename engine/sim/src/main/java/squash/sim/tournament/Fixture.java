package squash.sim.tournament;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.court.Labelled;

/**
 * One place in the draw.
 *
 * @param number its place among all the fixtures, from 0
 * @param round from 1, in its section
 * @param first a name, which like the second is empty until it is known
 * @param score once it is played, or given as a walkover
 * @param pairing what makes it this very match, whatever its players are called
 * @param feeder the number of the fixture from which an unknown player will come, or -1
 */
public record Fixture(
        int number,
        Section section,
        int round,
        String first,
        String second,
        State state,
        @Nullable Score score,
        Pairing pairing,
        int feeder) {
    /** The part of a draw that it is in. */
    public enum Section implements Labelled {
        MAIN,
        THIRD_PLACE,
        PLATE
    }

    /** The players' tags, and how often their result has been undone. */
    public record Pairing(int first, int second, int replays) {
        public boolean has(int tag) {
            return first == tag || second == tag;
        }
    }

    /** How far it has come. */
    public enum State {
        /** The first player goes through without a match. */
        BYE,
        /** A player is not known yet, or has an earlier match to play. */
        LATER,
        /** Its players are free, and it waits for a screen or for the end of a pause. */
        QUEUED,
        DUE,
        DECIDED
    }

    public boolean isDue() {
        return state == State.DUE;
    }

    public boolean isAhead() {
        return state != State.BYE && state != State.DECIDED;
    }

    /** Whether both players are known. */
    public boolean isPaired() {
        return !first.isEmpty() && !second.isEmpty();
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
        return courtIn(tournament, pairing.replays());
    }

    /** Those that these two had for it before its result was undone. */
    public List<Id> undoneCourtsIn(Id tournament) {
        return IntStream.range(0, pairing.replays())
                .mapToObj(replays -> courtIn(tournament, replays))
                .toList();
    }

    private Id courtIn(Id tournament, int replays) {
        long seed = (long) tournament.value() << 32
                ^ (Objects.hash(number, pairing.first(), pairing.second()) + 1_000_003 * replays);
        return Id.random(new Random(seed ^ seed >>> 29));
    }

    /** The same match, of the same two. */
    public boolean isThatOf(Fixture other) {
        return number == other.number && pairing.equals(other.pairing);
    }

    Fixture in(State next) {
        return new Fixture(number, section, round, first, second, next, score, pairing, feeder);
    }

    /** Decided if the tournament has its result, and else for later. */
    static Fixture between(
            int number, Section section, int round, Entrant first, Entrant second, Tournament tournament) {
        Score score = tournament.results().get(number);
        return new Fixture(
                number,
                section,
                round,
                first.name(),
                second.name(),
                score == null ? State.LATER : State.DECIDED,
                score,
                new Pairing(first.tag(), second.tag(), tournament.proceedings().replaysOf(number)),
                -1);
    }
}
