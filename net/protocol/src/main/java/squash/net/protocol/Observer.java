package squash.net.protocol;

import java.util.List;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Motion;

/** Who is told what a process sees and does. Every call comes on the thread that drives it. */
public interface Observer {
    default void event(Event event) {}

    /** The court as its terrain tells it, on each change and before the events that follow from it. */
    default void state(CourtState state) {}

    /** On a match court, a player's motion after each report of theirs, which was sent at that instant. */
    default void moved(Id player, Motion motion, CourtTime sentAt) {}

    /** These players have won a match that the other side gave up. It is told after that match's last call. */
    default void walkover(List<Id> winners, CourtTime at) {}

    /** A line that every user should see, such as what the process is waiting for. */
    default void note(String line) {}

    /** A line for those who asked for more, such as that unicast copies are in use. */
    default void detail(String line) {}

    /** Each of the game's datagrams from another process, duplicates aside. */
    default void heard(Packet packet, Address from) {}

    /** What the court said made no sense, so the process has left it and is looking again. */
    default void abandoned(RuntimeException cause) {
        note("left a court whose messages made no sense (" + cause.getClass().getSimpleName() + ")");
    }

    /** The game's own code has failed, and the process is starting afresh. Only the first is told; all are counted. */
    default void bug(RuntimeException cause) {
        note("a bug in the game (" + cause + "), so starting afresh");
    }

    /** The process cannot go on, for this reason, and is done. */
    default void failed(String reason) {}
}
