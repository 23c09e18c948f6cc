package squash.net.protocol.replica;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Id;
import squash.sim.judge.History;
import squash.sim.rules.Rules;

/** The whole replica, to read: the roster, and the game as far as it has been heard. */
public interface CourtView extends RosterView {
    /** Only once the court is known. */
    Rules rules();

    /** Changes whenever the board or a ball's latest stroke has. */
    int playRevision();

    /** Changes with that, and whenever more may have become final. */
    int revision();

    /** None for a player who is newer than the last court that was heard. */
    Optional<PlayerReplica> player(Id id);

    Optional<BallReplica> ball(Id id);

    /** None unless balls collide on this court. */
    Optional<MeetingReplica> meetings();

    /** The histories of the rallies that are on. */
    default List<History> openHistories() {
        return state().board().inPlay().stream()
                .flatMap(inPlay -> ball(inPlay.opening().ball()).map(BallReplica::history).stream())
                .toList();
    }
}
