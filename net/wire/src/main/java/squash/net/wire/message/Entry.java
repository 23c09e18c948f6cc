package squash.net.wire.message;

import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Score;

/**
 * Enters a tournament, and from then on says that the entrant is there, and where.
 * @param name empty from an organiser
 * @param steward whose record the sender goes by
 * @param court of the match that it is going to or playing, or nobody
 * @param score of that match's finished games, for an opponent who has had to start again
 * @param firstPoints in the game that is on, as are the second's
 * @param mark of the sender's copy of the record, which is its vote for each result in that
 * @param isBack whether it has come since the start, and has yet to hear a majority, so that it may have forgotten a
 *     vote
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
        boolean isBack)
        implements Message {
    /** The order is part of the wire format. */
    public enum Stage {
        WAITING,
        /** The organiser has said so. */
        START_NOW,
        SEEKING_COURT,
        ON_COURT,
        /** It knows the last result. */
        FINISHED
    }

    public MatchSoFar soFar() {
        return new MatchSoFar(score, firstPoints, secondPoints);
    }

    @Override
    public Type type() {
        return Type.ENTRY;
    }
}
