package squash.sim.tournament;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;

/**
 * Someone who has entered.
 *
 * @param voice the process that plays under that name at present; nobody for a house bot, or a place that is vacant
 * @param tag follows from the name under which they entered, and so outlasts a change of name
 * @param seed their place in the draw, from 1, or 0 if that is left to chance
 */
public record Entrant(String name, RosterPlayer.Kind kind, Id voice, int tag, int seed, Set<Flag> flags) {
    /** The order is part of the wire format. */
    public enum Flag {
        /** Came after the start. */
        LATE,
        /** Plays at a screen of their own, such as a phone, and not at their process's window. */
        OWN_SCREEN,
        WITHDRAWN,
        /** Any machine may take the place, once. */
        MOVABLE
    }

    public Entrant {
        flags = Set.copyOf(flags);
    }

    public Entrant(String name, RosterPlayer.Kind kind, Id voice) {
        this(name, kind, voice, tagOf(name), 0, Set.of());
    }

    public static Entrant houseBot(String name) {
        return new Entrant(name, RosterPlayer.Kind.HOUSE_BOT, Id.NOBODY);
    }

    /** The same on any Java. */
    public static int tagOf(String name) {
        return name.hashCode();
    }

    /** Whether it is run by whichever process keeps the record. */
    public boolean isHouse() {
        return kind == RosterPlayer.Kind.HOUSE_BOT;
    }

    /** Whether nobody has taken the place since the tournament was resumed from a file. */
    public boolean isVacant() {
        return !isHouse() && voice.equals(Id.NOBODY);
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    /** The process at whose window they play, unless they need none. */
    public Optional<Id> window() {
        return Optional.of(voice)
                .filter(process -> kind == RosterPlayer.Kind.PERSON && !is(Flag.OWN_SCREEN) && !isVacant());
    }

    public Entrant with(Flag flag, boolean set) {
        var next = new HashSet<>(flags);
        if (set) {
            next.add(flag);
        } else {
            next.remove(flag);
        }
        return new Entrant(name, kind, voice, tag, seed, next);
    }

    public Entrant at(Id process) {
        return new Entrant(name, kind, process, tag, seed, flags);
    }

    /** Whether orders have done nothing to this copy that they have not done to the other, and undone nothing. */
    boolean hasTheOrdersOf(Entrant other) {
        return name.equals(other.name)
                && tag == other.tag
                && (seed == other.seed || is(Flag.LATE))
                && is(Flag.WITHDRAWN) == other.is(Flag.WITHDRAWN)
                && (!is(Flag.MOVABLE) || other.is(Flag.MOVABLE));
    }

    Entrant named(String other) {
        return new Entrant(other, kind, voice, tag, seed, flags);
    }

    Entrant seeded(int place) {
        return new Entrant(name, kind, voice, tag, place, flags);
    }
}
