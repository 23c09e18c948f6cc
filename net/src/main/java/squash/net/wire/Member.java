package squash.net.wire;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Id;

/**
 * An entry on the roster.
 *
 * @param voice the sender that speaks for it: its own id, until another process takes its place
 * @param address where it takes unicast; null in the terrain's own process, and while it is away
 */
public record Member(
        Id id,
        Id voice,
        Part part,
        Standing standing,
        Colour colour,
        int racketCm,
        @Nullable Address address) {
    /** Of players, and again of balls. */
    public static final int MAX_OF_A_KIND = 16;

    /** Who runs it. */
    public enum Standing {
        /** Whoever joined. */
        GUEST,
        /** The terrain's process, as its host asked. */
        HOUSE,
        /** The terrain's process, for as long as this ball cannot be spared. */
        ADOPTED,
        /** Nobody: it has gone silent. */
        AWAY
    }

    public boolean isAway() {
        return standing == Standing.AWAY;
    }

    public boolean isRunByTheTerrain() {
        return standing == Standing.HOUSE || standing == Standing.ADOPTED;
    }

    public Member spokenForBy(Id newVoice, Standing newStanding, @Nullable Address newAddress) {
        return new Member(id, newVoice, part, newStanding, colour, racketCm, newAddress);
    }
}
