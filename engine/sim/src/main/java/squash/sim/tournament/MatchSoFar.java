package squash.sim.tournament;

import java.util.Comparator;

/** A match that has not ended: its finished games, and the points of the one that is on, in its fixture's order. */
public record MatchSoFar(Score games, int firstPoints, int secondPoints) {
    public static final MatchSoFar NOT_BEGUN = new MatchSoFar(Score.LOVE_ALL, 0, 0);

    private static final Comparator<MatchSoFar> FURTHER = Comparator.<MatchSoFar>comparingInt(
                    match -> match.games.gamesPlayed())
            .thenComparingInt(match -> match.firstPoints + match.secondPoints);

    public MatchSoFar orFurther(MatchSoFar other) {
        return FURTHER.compare(other, this) > 0 ? other : this;
    }

    /** Whether a match of this tournament can come to this. */
    public boolean isPossibleIn(TournamentSetup setup) {
        return games.isFinalOn(setup) || Math.max(games.firstGames(), games.secondGames()) < setup.games();
    }
}
