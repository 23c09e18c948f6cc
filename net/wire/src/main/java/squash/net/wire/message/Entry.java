package squash.net.wire.message;

import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Score;

/**
 * Enters a tournament, and from then on says that the entrant is there, and where.
 *
 * @param name empty from an organiser
 * @param steward whose record the sender goes by
 * @param court of the match that it is going to or playing, or nobody
 * @param score of that match's finished games, for an opponent who has had to start again
 */
public record Entry(String name, RosterPlayer.Kind kind, Id steward, Stage stage, Id court, Score score)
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

    @Override
    public Type type() {
        return Type.ENTRY;
    }
}
