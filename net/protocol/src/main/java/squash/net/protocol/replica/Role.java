package squash.net.protocol.replica;

import squash.net.protocol.transport.Arrival;
import squash.sim.court.CourtTime;

/** One job on a court. */
public interface Role {
    default void hear(Arrival arrival, CourtTime now) {}

    /** Does what is due, and says when to be called again if nothing is heard. It is also called after each packet. */
    CourtTime act(CourtTime now);

    /** This process was not running for a while, so others' silence in that time says nothing about them. */
    default void paused(double seconds, CourtTime now) {}

    /** Says a last word. */
    default void quit(CourtTime now) {}
}
