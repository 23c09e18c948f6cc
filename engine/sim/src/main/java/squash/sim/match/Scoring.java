package squash.sim.match;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/**
 * The score of a match: a point a rally.
 *
 * @param othersWait if so, a game that puts its winner ahead is the last
 */
record Scoring(Setup.Match setup, List<Seat> seats, boolean othersWait) {
    /** The score after this player has won a rally. A game that is won keeps its last points. */
    List<Seat> afterRallyTo(Id winner) {
        int games = winsGame(winner) ? 1 : 0;
        return seats.stream()
                .map(seat -> Seat.together(seats, winner, seat.player())
                        ? seat.scoring(seat.points() + 1, seat.games() + games)
                        : seat)
                .toList();
    }

    /** Whether one more rally gives this player the game. */
    boolean winsGame(Id player) {
        int points = seatOf(player, true).points() + 1;
        return points >= setup.points() && points >= seatOf(player, false).points() + setup.lead();
    }

    boolean winsMatch(Id player) {
        int games = seatOf(player, true).games() + 1;
        return winsGame(player)
                && (games >= setup.games()
                        || (othersWait && games > seatOf(player, false).games()));
    }

    /** What the marker says of the next rally. */
    Optional<Call.Remark> stakes() {
        if (seats.stream().map(Seat::player).anyMatch(this::winsMatch)) {
            return Optional.of(Call.Remark.MATCH_BALL);
        }
        return seats.stream().map(Seat::player).anyMatch(this::winsGame)
                ? Optional.of(Call.Remark.GAME_BALL)
                : Optional.empty();
    }

    private Seat seatOf(Id player, boolean theirOwn) {
        return seats.stream()
                .filter(seat -> Seat.together(seats, player, seat.player()) == theirOwn)
                .findFirst()
                .orElseThrow();
    }
}
