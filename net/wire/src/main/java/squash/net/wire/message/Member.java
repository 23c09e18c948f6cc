package squash.net.wire.message;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;

/**
 * An entry on the roster.
 *
 * @param voice the sender that speaks for it: its own id, until another process takes its place
 * @param address where it takes unicast; null in the terrain's own process, and while it is away
 * @param handover the latest, of a house bot that has been shared
 * @param keptUntil while it is away, when it loses its place, under whichever terrain; else zero
 * @param namesake the number that is shown after its name, from 2; 0 if no earlier player has that name
 */
public record Member(
        Id id,
        Id voice,
        Part part,
        Standing standing,
        Colour colour,
        int racketCm,
        @Nullable Address address,
        @Nullable Handover handover,
        CourtTime keptUntil,
        int namesake) {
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

    /**
     * A house bot's change of process.
     *
     * @param runner the voice of the player whose process runs it from now on; nobody for the terrain's
     * @param number counts this bot's hand-overs from 1
     */
    public record Handover(Id runner, int number) {}

    public Member numbered(int number) {
        return new Member(id, voice, part, standing, colour, racketCm, address, handover, keptUntil, number);
    }

    /** The name that it gives itself, as all are to show it. */
    public String shown(String given) {
        return namesake == 0 ? given : Names.numbered(given, namesake, Names.MAX_BYTES);
    }

    /** The voice of the player whose process runs this house bot; nobody for any other member. */
    public Id runner() {
        return handover == null ? Id.NOBODY : handover.runner();
    }

    public Member handedTo(Id runner, Id newVoice) {
        return new Member(
                id,
                newVoice,
                part,
                standing,
                colour,
                racketCm,
                null,
                new Handover(runner, handover == null ? 1 : handover.number() + 1),
                CourtTime.ZERO,
                namesake);
    }

    public boolean plays() {
        return part.plays();
    }

    public boolean isBot() {
        return part == Part.BOT;
    }

    public boolean isGuest() {
        return standing == Standing.GUEST;
    }

    public Member awayUntil(CourtTime time) {
        return new Member(id, voice, part, Standing.AWAY, colour, racketCm, null, handover, time, namesake);
    }

    public boolean isAway() {
        return standing == Standing.AWAY;
    }

    /** Whether it belongs to the house, even if a player's process runs it for the terrain. */
    public boolean isRunByTheTerrain() {
        return standing == Standing.HOUSE || standing == Standing.ADOPTED;
    }

    public Member spokenForBy(Id newVoice, Standing newStanding, @Nullable Address newAddress) {
        return new Member(
                id, newVoice, part, newStanding, colour, racketCm, newAddress, handover, CourtTime.ZERO, namesake);
    }
}
