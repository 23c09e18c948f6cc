package squash.net.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Names;
import squash.sim.rules.Setup;

/**
 * What a process is to do. With a host alone it runs a court. With guests alone it waits for a court and joins it.
 * With both it joins a court that has room, or else hosts one. With neither it watches.
 *
 * @param guests one for each of its first seats, which are numbered from 0: several players, or one ball
 * @param passphrase for a private court
 * @param seed for the bots' choices and the scatter of shots, never for ids
 */
public record Plan(
        @Nullable Host host,
        List<Guest> guests,
        Wanted wanted,
        @Nullable Passphrase passphrase,
        long seed) {
    public Plan {
        guests = List.copyOf(guests);
    }

    /** A court to run, with house bots and balls. Bots that stand in leave as other players take their place. */
    public record Host(String name, Setup setup, int bots, int balls, int skill, BotStyle style, boolean botsStandIn) {
        public Host(String name, Setup setup, int bots, int balls, int skill, boolean botsStandIn) {
            this(name, setup, bots, balls, skill, BotStyle.ALL_ROUNDER, botsStandIn);
        }
    }

    /** A player or a ball to run. The racket, the skill, the updates and any look are a player's. */
    public record Guest(
            Part part,
            String name,
            @Nullable Colour colour,
            int racketCm,
            double skill,
            Updates updates,
            @Nullable Look look,
            BotStyle style) {
        /** With the look that follows from the name. */
        public Guest(Part part, String name, @Nullable Colour colour, int racketCm, double skill, Updates updates) {
            this(part, name, colour, racketCm, skill, updates, null, BotStyle.ALL_ROUNDER);
        }

        public Guest looking(@Nullable Look chosen) {
            return new Guest(part, name, colour, racketCm, skill, updates, chosen, style);
        }

        public Guest named(String other) {
            return new Guest(part, other, colour, racketCm, skill, updates, look, style);
        }

        /** For a bot. */
        public Guest playing(BotStyle chosen) {
            return new Guest(part, name, colour, racketCm, skill, updates, look, chosen);
        }
    }

    /** How a player publishes its movement. */
    public enum Updates {
        /** Each move once, as it is decided. */
        CHANGE,
        /** Position and velocity, twenty times a second. */
        PERIODIC
    }

    /**
     * Which court will do.
     *
     * @param court its name or id
     * @param machine where its terrain takes queries by address: the game's port + 1
     * @param game null if any will do
     * @param recorded whether the datagrams come from a capture, so that nobody answers
     * @param access null for a court that is open to all; a guest goes to a tournament's court only with one
     */
    public record Wanted(
            @Nullable String court,
            @Nullable Address machine,
            @Nullable GameWish game,
            boolean recorded,
            @Nullable Access access) {
        public static final Wanted ANY = new Wanted(null, null, null, false, null);

        public boolean admits(String name, Fingerprint key) {
            return access == null || access.admits(name, key);
        }

        public boolean mayBeRunBy(Fingerprint key) {
            return access == null || access.mayRun(key);
        }

        public boolean accepts(Id id, String name) {
            return court == null || Names.isMeant(court, id, name);
        }

        public boolean isPlayedOn(Announce other) {
            return game == null || game.unmetBy(other).isEmpty();
        }

        /** A court of another release tells only the start of a long name. */
        public boolean mayMean(OtherVersionCourt other) {
            return court == null
                    || accepts(other.court(), other.name())
                    || Names.tidy(court).equalsIgnoreCase(other.name());
        }
    }

    public boolean hostsOnly() {
        return host != null && guests.isEmpty();
    }

    /** Who may be on a court, where that is known before it is found: as for a tournament's match, or in a capture. */
    public interface Access {
        boolean mayRun(Fingerprint key);

        default boolean admits(String name, Fingerprint key) {
            return false;
        }
    }

    /** Whether its guests are players. */
    public boolean plays() {
        return guests.stream().anyMatch(guest -> guest.part().plays());
    }

    /** Watches the court with this name or id in a capture, or else the first that appears. */
    public static Plan replaying(@Nullable String court, @Nullable Access access, @Nullable Passphrase passphrase) {
        return new Plan(null, List.of(), new Wanted(court, null, null, true, access), passphrase, 0);
    }
}
