package squash.net.protocol.replica;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** Who is on the court, where, and when they were last heard: the part of the replica that needs no game. */
public interface RosterView {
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

    Optional<String> nameOf(Id member);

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
}
