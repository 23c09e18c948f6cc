package squash.net.protocol.replica;

import squash.net.protocol.transport.Arrival;
import squash.sim.court.Id;

/** Why a process leaves a court without being told to. */
public sealed interface Departure {
    /** The court has ended, or has given way to the one named. */
    record Ended(Id movesTo) implements Departure {}

    /** The court goes on under the terrain that sent this, but this process must join it afresh. */
    record Rejoin(Arrival fromTerrain, int group) implements Departure {}

    /** The terrain's state cannot be, for this reason. */
    record Nonsense(String reason) implements Departure {}

    /** This process would play the court wrongly, for this reason. */
    record Unplayable(String reason) implements Departure {}

    /** Another key has joined under the id of one of its voices. */
    record VoiceTaken() implements Departure {}

    /** There is no room. */
    record Full() implements Departure {}
}
