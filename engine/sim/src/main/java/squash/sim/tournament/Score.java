package squash.sim.tournament;

import java.util.List;
import squash.sim.rules.Seat;

/** The games won in a match, and the points won in all those games, in the order of its fixture's players. */
public record Score(int firstGames, int secondGames, int firstPoints, int secondPoints, boolean walkover) {
    public static final Score LOVE_ALL = new Score(0, 0, 0, 0, false);

    /** Points are counted up to this, so that the results of 120 matches fit a datagram. */
    public static final int MAX_POINTS = 950;

    /** Its games tell the winner, and count for nothing. */
    public static Score walkoverTo(boolean first, TournamentSetup setup) {
        int points = setup.games() * setup.points();
        return first ? new Score(setup.games(), 0, points, 0, true) : new Score(0, setup.games(), 0, points, true);
    }

    /** What it adds to a table. */
    public Score counted() {
        return walkover ? LOVE_ALL : this;
    }

    /** What a board shows for each player: the games, or the points of a match of one game. */
    public List<Integer> shownOn(TournamentSetup setup) {
        return setup.games() == 1 ? List.of(firstPoints, secondPoints) : List.of(firstGames, secondGames);
    }

    public boolean firstWins() {
        return firstGames > secondGames;
    }

    public int gamesPlayed() {
        return firstGames + secondGames;
    }

    /** With the game that has ended on this score. */
    public Score afterGame(Seat first, Seat second) {
        return new Score(
                first.games(),
                second.games(),
                Math.min(MAX_POINTS, firstPoints + first.points()),
                Math.min(MAX_POINTS, secondPoints + second.points()),
                false);
    }

    /** Two entrants meet once, so their first game is level and the second never is. */
    public boolean hadAHandicapOn(TournamentSetup setup) {
        return setup.handicap() && !walkover && gamesPlayed() > 1;
    }

    /** Whether a match of this tournament ends so. */
    public boolean isFinalOn(TournamentSetup setup) {
        return Math.max(firstGames, secondGames) == setup.games() && firstGames != secondGames;
    }
}
