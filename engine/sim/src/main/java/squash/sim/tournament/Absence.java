package squash.sim.tournament;

/**
 * An entrant who holds a match up, or may.
 *
 * @param entrant their place in the order of entering
 * @param secondsLeft until someone who has gone gives a walkover
 */
public record Absence(int entrant, Reason reason, int secondsLeft) {
    /** The order is part of the wire format. */
    public enum Reason {
        GONE,
        /** Their match is due, and they have not said that they are ready. */
        NOT_READY,
        /** They have not been ready for so long that the room should be told. */
        AWAITED
    }
}
