package squash.net.wire.message;

import squash.sim.court.Id;

/** The state of a court: from its terrain, or from a member who was asked to bear witness. */
public record CourtReport(CourtState state, Occasion occasion) implements Message {
    /** Why it was sent. */
    public sealed interface Occasion {}

    /** A change, or the beat. */
    public record Routine() implements Occasion {}

    /** At once on the ask with this sequence number, so that it times a round trip. */
    public record Echo(Id to, int sequence) implements Occasion {}

    /** There is no room for this joiner. */
    public record Full(Id to) implements Occasion {}

    /** This terrain will not give way to that rival, whatever their figures and their clocks. */
    public record Holding(Id against) implements Occasion {}

    /**
     * Passed on by a member. A witness sends the terrain's own datagram, so no datagram says this but those of old
     * captures, whose witness had last heard the terrain this long before its own time.
     */
    public record Witness(int silentMs) implements Occasion {}
}
