package squash.net.protocol.replica;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.NetworkHealth;
import squash.sim.game.Snapshot;
import squash.sim.judge.History;
import squash.sim.rules.Board;
import squash.sim.rules.Rules;

/** The whole replica, to read: the roster, and the game as far as it has been heard. */
public interface CourtView {
    /** The sender that runs the court. */
    Id terrain();

    /** Null if the terrain is in this process. */
    @Nullable
    Address terrainAddress();

    boolean knowsTheCourt();

    /** Only once the court is known. */
    CourtState state();

    /** Any message is a sign of life. Someone who has not been heard yet counts from when they were listed. */
    CourtTime heardAt(Id sender, CourtTime now);

    Optional<String> givenNameOf(Id member);

    PeerKeys keys();

    /** The latest of the terrain's reports, as it came. */
    Optional<Arrival> terrainsWord();

    /** As it is shown, which tells a namesake apart. */
    default Optional<String> nameOf(Id member) {
        Member listed = knowsTheCourt() ? state().member(member).orElse(null) : null;
        return givenNameOf(member).map(name -> listed == null ? name : listed.shown(name));
    }

    boolean hasSaidGoodbye(Id sender);

    default boolean isHosted() {
        return terrainAddress() == null;
    }

    default List<Member> roster() {
        return knowsTheCourt() ? state().roster() : List.of();
    }

    default Optional<Member> voicedBy(Id sender) {
        return knowsTheCourt() ? state().voicedBy(sender) : Optional.empty();
    }

    default double silentSeconds(Id sender, CourtTime now) {
        return now.secondsSince(heardAt(sender, now));
    }

    /** A loopback address on the roster means the terrain's machine, not this one. */
    default @Nullable Address addressOf(Member member) {
        Address address = member.address();
        Address host = terrainAddress();
        return address != null && address.isLoopback() && host != null
                ? new Address(host.ip(), address.port())
                : address;
    }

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

    /** Only once the court is known. */
    default Board board() {
        return state().board();
    }

    default Optional<PlayerReplica> playerVoicedBy(Id sender) {
        return voicedBy(sender).flatMap(member -> player(member.id()));
    }

    /** The balls whose rallies are on. */
    default Stream<BallReplica> ballsInPlay() {
        return board().inPlay().stream().flatMap(inPlay -> ball(inPlay.opening().ball()).stream());
    }

    default List<History> openHistories() {
        return ballsInPlay().map(BallReplica::history).filter(Objects::nonNull).toList();
    }

    /** The court as a watcher sees it, to a role that has no use for the network's health. */
    default Snapshot snapshot() {
        return Snapshots.snapshot(this, NetworkHealth.PERFECT);
    }
}
