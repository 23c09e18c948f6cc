package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.OwnScreen;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.player.Intent;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Tournament;

/** The people or bots whom one process enters. They keep their seats from one tournament to a namesake. */
final class LocalEntrants {
    private final List<Local> seats = new ArrayList<>();
    private final boolean organises;

    /** One of them. */
    static final class Local {
        final int number;

        /** Null for someone who plays at the process's window. */
        final @Nullable OwnScreen screen;

        Plan.Guest guest;
        Intent intent = Intent.IDLE;

        /** When they last had their place, or began to ask for one. */
        double placedAt = Double.NaN;

        boolean hasLeft;

        /** Only of someone at their own screen. It lapses when their match is called. */
        boolean wantsAKnockUp;

        private String name;
        private int tag;

        private Local(int number, Plan.Guest guest, @Nullable OwnScreen screen) {
            this.number = number;
            this.guest = guest;
            this.screen = screen;
            name = Names.tidy(guest.name());
            tag = Entrant.tagOf(name);
        }

        /** As it was typed, until the record has another. */
        String name() {
            return name;
        }

        RosterPlayer.Kind kind() {
            return guest.part() == Part.BOT ? RosterPlayer.Kind.BOT : RosterPlayer.Kind.PERSON;
        }

        /** The entrant whose place they have, or want. */
        Optional<Entrant> holderIn(Tournament tournament) {
            return tournament.tagged(tag).or(() -> tournament.knownAs(name));
        }

        /** {@code voice} is this process's. */
        Optional<Entrant> placeIn(Tournament tournament, Id voice) {
            return holderIn(tournament).filter(entrant -> entrant.voice().equals(voice));
        }
    }

    /** A process whose plan has no guest is an organiser. */
    LocalEntrants(List<Plan.Guest> planned) {
        organises = planned.isEmpty();
        planned.forEach(guest -> seats.add(new Local(seats.size(), guest, null)));
    }

    boolean organises() {
        return organises;
    }

    /** Those who have not left. */
    List<Local> seated() {
        return seats.stream().filter(local -> !local.hasLeft).toList();
    }

    /** Those who have left, and of whom the record must be told. */
    List<Local> gone() {
        return seats.stream().filter(local -> local.hasLeft).toList();
    }

    Optional<Local> at(int number) {
        return seated().stream().filter(local -> local.number == number).findFirst();
    }

    /** Says whether they have the seat, which they do not if someone here has their name. */
    boolean seat(int number, Plan.Guest player, @Nullable OwnScreen screen) {
        if (at(number).isPresent() || !player.part().plays()) {
            throw new IllegalArgumentException("seat " + number + " is taken, or its guest is no player");
        }
        var comer = new Local(number, player, screen);
        Predicate<Local> isNamesake = local -> local.name.equals(comer.name) || local.tag == comer.tag;
        seats.removeIf(isNamesake.and(local -> local.hasLeft));
        return seats.stream().noneMatch(isNamesake) && seats.add(comer);
    }

    /** Takes the names that the record has, and forgets those who have left and have no place. */
    void follow(Tournament tournament, Id voice, double time) {
        seats.removeIf(
                local -> local.hasLeft && local.placeIn(tournament, voice).isEmpty());
        for (Local local : seats) {
            Entrant place = local.placeIn(tournament, voice).orElse(null);
            if (place != null) {
                local.name = place.name();
                local.tag = place.tag();
            }
            local.placedAt = place != null || Double.isNaN(local.placedAt) ? time : local.placedAt;
        }
    }

    /** Whether it has a place under the name of any of them. */
    boolean areKnownIn(Tournament tournament) {
        return seated().stream().anyMatch(local -> local.holderIn(tournament).isPresent());
    }

    /** Their patience begins anew. */
    void enterAt(double time) {
        seats.forEach(local -> local.placedAt = time);
    }

    /** For how long the one who has waited longest for a place has done so. */
    double unplacedSeconds(double time) {
        return seated().stream()
                .mapToDouble(local -> time - local.placedAt)
                .filter(seconds -> seconds > 0)
                .max()
                .orElse(0);
    }

    /** By seat, the names of those who have their places. */
    Map<Integer, String> namesIn(Tournament tournament, Id voice) {
        var names = new HashMap<Integer, String>();
        seated().forEach(local ->
                local.placeIn(tournament, voice).ifPresent(place -> names.put(local.number, place.name())));
        return names;
    }
}
