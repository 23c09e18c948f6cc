package squash.net.wire.message;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Order;
import squash.sim.tournament.Score;

/**
 * Enters a tournament, and from then on says that the entrant is there, and where.
 *
 * @param name empty from an organiser
 * @param steward whose record the sender goes by
 * @param court of the match that it is going to or playing, or nobody
 * @param score of that match's finished games, for an opponent who has had to start again
 * @param firstPoints in the game that is on, as are the second's
 * @param mark of the sender's copy of the record, which is its vote for each result in that
 * @param isBack whether it has come since the start, and has yet to hear a majority, so that it may have forgotten a
 *     vote
 * @param ownScreen whether the entrant plays at a screen of their own, and not at the process's window
 * @param order the organiser's latest
 * @param digest of the sender's very copy of the record, by which it vouches for that
 */
public record Entry(
        String name,
        RosterPlayer.Kind kind,
        Id steward,
        Stage stage,
        Id court,
        Score score,
        int firstPoints,
        int secondPoints,
        int mark,
        boolean isBack,
        boolean ownScreen,
        @Nullable NumberedOrder order,
        long digest)
        implements Message {
    /** The steward carries it out if the record awaits that number, and so only once. */
    public record NumberedOrder(int number, Order order) {}

    /** The order is part of the wire format. */
    public enum Stage {
        WAITING,
        /** The organiser has said so, in a capture of version 2. */
        START_NOW,
        SEEKING_COURT,
        ON_COURT,
        /** It knows the last result. */
        FINISHED,
        /** On the court, and not ready yet. */
        KNOCKING_UP,
        /** The entrant has quit, and their process stays. */
        LEFT
    }

    public Entry with(boolean atOwnScreen, @Nullable NumberedOrder latest) {
        return new Entry(
                name,
                kind,
                steward,
                stage,
                court,
                score,
                firstPoints,
                secondPoints,
                mark,
                isBack,
                atOwnScreen,
                latest,
                digest);
    }

    public boolean isAtItsCourt() {
        return stage == Stage.ON_COURT || stage == Stage.KNOCKING_UP;
    }

    public MatchSoFar soFar() {
        return new MatchSoFar(score, firstPoints, secondPoints);
    }
}
