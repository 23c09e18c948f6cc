package squash.sim.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Start.Serve;

/**
 * The state of the game: all that a referee needs to take over from another.
 *
 * @param seats who is on court, counting those who are away and may come back
 * @param line who waits to play, in order
 * @param wins matches won, by player
 * @param queue balls that wait, in order
 * @param calls the last few, oldest first
 * @param rallies how many have been opened, which is the number of the latest
 * @param nextAt the earliest instant for the referee's next step, such as a launch or a new match
 * @param nextServe who serves this rally, or the next if none is on; null unless a match is under way
 * @param round null unless the court plays in rounds, and has begun one
 * @param readyBy when whoever is still not ready loses their seat, if that clock is running
 * @param withdrawal the latest, until the next call
 * @param rivalries on a court with a handicap, the last few pairings that have played a game, the latest last
 * @param matchBegunAt names the match that is under way, or was last; zero before the first
 */
public record Board(
        Phase phase,
        List<Seat> seats,
        List<Id> line,
        Map<Id, Integer> wins,
        List<Id> queue,
        List<InPlay> inPlay,
        List<Call> calls,
        int rallies,
        CourtTime nextAt,
        @Nullable Serve nextServe,
        @Nullable Round round,
        @Nullable CourtTime readyBy,
        @Nullable Withdrawal withdrawal,
        List<Rivalry> rivalries,
        CourtTime matchBegunAt) {
    /** How long those on court have to get ready, while others wait. */
    public static final int READY_SECONDS = 30;

    public static final int CALLS_KEPT = 4;

    /** Every pairing of five who take turns at singles. */
    public static final int RIVALRIES_KEPT = 10;

    public static final Board EMPTY =
            withNoLine(Phase.WAITING, List.of(), List.of(), List.of(), List.of(), 0, CourtTime.ZERO, null, null);

    /** What the court is doing. */
    public enum Phase {
        /** For a player or a ball. */
        WAITING,
        KNOCK_UP,
        PLAY,
        /** By a player's wish, or because one is away. */
        PAUSED,
        /** The result of a match, or of a round, is on show. */
        OVER
    }

    public Board {
        seats = List.copyOf(seats);
        line = List.copyOf(line);
        wins = Map.copyOf(wins);
        queue = List.copyOf(queue);
        inPlay = List.copyOf(inPlay);
        calls = List.copyOf(calls.subList(Math.max(0, calls.size() - CALLS_KEPT), calls.size()));
        rivalries = List.copyOf(rivalries.subList(Math.max(0, rivalries.size() - RIVALRIES_KEPT), rivalries.size()));
    }

    /** Of a court where nobody waits for a seat, and so nobody wins one or gives one up. */
    public static Board withNoLine(
            Phase phase,
            List<Seat> seats,
            List<Id> queue,
            List<InPlay> inPlay,
            List<Call> calls,
            int rallies,
            CourtTime nextAt,
            @Nullable Serve serve,
            @Nullable Round round) {
        return new Board(
                phase,
                seats,
                List.of(),
                Map.of(),
                queue,
                inPlay,
                calls,
                rallies,
                nextAt,
                serve,
                round,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
    }

    public Optional<Seat> seatOf(Id player) {
        return seats.stream().filter(seat -> seat.player().equals(player)).findFirst();
    }

    public Optional<Opening> openingOf(Id ball) {
        for (InPlay rally : inPlay) {
            if (rally.opening().ball().equals(ball)) {
                return Optional.of(rally.opening());
            }
        }
        return Optional.empty();
    }

    /** How many calls the court has made. */
    public int callCount() {
        return calls.isEmpty() ? 0 : calls.get(calls.size() - 1).number();
    }

    /** The side that has a head start in a game whose first rally is still to be decided; else nobody. */
    public List<Seat> startingAhead() {
        boolean begins = nextServe != null && seats.stream().allMatch(seat -> seat.ralliesWon() == 0);
        return begins ? Seat.withAHeadStart(seats) : List.of();
    }

    /** Whether the last call ended a game, or none has been made. */
    public boolean isBetweenGames() {
        return calls.isEmpty() || calls.get(calls.size() - 1).remarks().contains(Call.Remark.GAME);
    }

    public Board with(List<Call> kept, @Nullable Withdrawal latest) {
        return new Board(
                phase,
                seats,
                line,
                wins,
                queue,
                inPlay,
                kept,
                rallies,
                nextAt,
                nextServe,
                round,
                readyBy,
                latest,
                rivalries,
                matchBegunAt);
    }
}
