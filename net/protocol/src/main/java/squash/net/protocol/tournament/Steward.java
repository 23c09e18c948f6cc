package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Latecomers;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * What only the keeper of the record decides: who has entered, when it starts, and who gives a walkover. It is asked
 * only while it hears a majority, but for giving back a place and for an order that decides nothing.
 */
final class Steward {
    /** Before the start, a place is given up after this long a silence. */
    static final double PLACE_KEPT_SECONDS = 10;

    /** When a split heals, its processes are not all heard again at the same instant. */
    private static final double STEADY_SECONDS = 10;

    /** Two who fell silent together may be playing on. A vacant place is kept as long. */
    private static final double PAIR_AWAITED_SECONDS = 600;

    /**
     * What a steward has behind it.
     *
     * @param steadySeconds for how long it has heard a majority without a break
     * @param leadsMost whether a majority goes by it, and by its very record
     */
    record Support(boolean hearsMost, double steadySeconds, BooleanSupplier leadsMost) {}

    private Steward() {}

    /** Makes the changes that are due. */
    static void keep(ResultBook book, Attendance attendance, Presence presence, Support support, double time) {
        BooleanSupplier mayDecide =
                () -> book.known().equals(book.agreed()) && support.leadsMost().getAsBoolean();
        book.hold(obey(attendance.orders(time), mayDecide, presence, time));
        Tournament known = book.known();
        if (support.hearsMost() && !known.started()) {
            book.hold(whileOpen(known, presence, time));
        } else {
            Tournament decided = Orders.withForfeits(
                    support.steadySeconds() >= STEADY_SECONDS ? withWalkovers(book.draw(), presence, time) : known);
            book.hold(!decided.equals(known) && support.leadsMost().getAsBoolean() ? decided : known);
        }
        book.hold(attendance.called(time));
    }

    /**
     * A newcomer gets a place while there is one. A namesake with the same key gets that of an entrant who has gone,
     * and any namesake one that the organiser has moved.
     */
    static Tournament admit(
            Orders record, Id voice, Entry entry, Predicate<Id> hasThatKey, Presence presence, double time) {
        Tournament tournament = record.draw().tournament();
        if (entry.name().isEmpty()
                || entry.kind() == RosterPlayer.Kind.HOUSE_BOT
                || entry.stage() == Entry.Stage.LEFT
                || presence.hasLeft(voice)) {
            return tournament;
        }
        Entrant holder = tournament.knownAs(entry.name()).orElse(null);
        if (holder == null) {
            Entrant comer =
                    new Entrant(entry.name(), entry.kind(), voice).with(Entrant.Flag.OWN_SCREEN, entry.ownScreen());
            if (tournament.started()) {
                return Latecomers.admit(tournament, comer, record.begun()).orElse(tournament);
            }
            return tournament.entrants().size() < tournament.terms().places() ? tournament.with(comer) : tournament;
        }
        Entrant back = holder.at(voice).with(Entrant.Flag.OWN_SCREEN, entry.ownScreen());
        if (holder.voice().equals(voice)) {
            return tournament.with(back);
        }
        boolean mayTakeIt =
                holder.is(Entrant.Flag.MOVABLE) || (hasThatKey.test(holder.voice()) && presence.isAway(holder, time));
        return holder.kind() == entry.kind() && mayTakeIt
                ? tournament.with(back.with(Entrant.Flag.MOVABLE, false))
                : tournament;
    }

    /** Carries out the order that the record awaits. One that cannot be is the organiser's to give up. */
    private static Tournament obey(Orders record, BooleanSupplier mayDecide, Presence presence, double time) {
        Tournament tournament = record.draw().tournament();
        Order order = presence.fresh(time)
                .flatMap(entry -> Stream.ofNullable(entry.order()))
                .filter(given -> given.number() == tournament.proceedings().nextOrder())
                .map(Entry.NumberedOrder::order)
                .findFirst()
                .orElse(null);
        try {
            return order == null || (Orders.isWeighty(order) && !mayDecide.getAsBoolean())
                    ? tournament
                    : record.after(order);
        } catch (Orders.Refused refused) {
            return tournament;
        }
    }

    private static Tournament whileOpen(Tournament before, Presence presence, double time) {
        Tournament tournament = before.withEntrants(before.entrants().stream()
                .filter(entrant -> !presence.hasLeft(entrant)
                        && !(entrant.isHouse() && entrant.is(Entrant.Flag.WITHDRAWN))
                        && presence.silentSeconds(entrant, time) < PLACE_KEPT_SECONDS)
                .toList());
        TournamentSetup setup = tournament.terms();

        boolean nobodyCanTell = setup.players() == TournamentSetup.UNTIL_TOLD
                && presence.organiserSilentSeconds(time) >= Timing.SEAT_KEPT;
        int size = tournament.stillIn().size();
        return size == setup.places() || (size >= TournamentSetup.MIN_PLAYERS && nobodyCanTell)
                ? tournament.start()
                : tournament;
    }

    /** Of two who have both gone, the one who stayed longer goes through. */
    private static Tournament withWalkovers(Draw draw, Presence presence, double time) {
        Tournament before = draw.tournament();
        Tournament tournament = before;
        var waiting = new ArrayList<>(draw.due());
        waiting.addAll(before.proceedings().paused() ? List.of() : draw.queued());
        for (Fixture fixture : waiting) {
            Entrant first = before.entrant(fixture.first()).orElseThrow();
            Entrant second = before.entrant(fixture.second()).orElseThrow();
            boolean toFirst = presence.silentSeconds(first, time) <= presence.silentSeconds(second, time);
            if (isDue(toFirst ? first : second, toFirst ? second : first, presence, time)) {
                tournament = tournament.with(fixture, Score.walkoverTo(toFirst, before.terms()));
            }
        }
        return tournament;
    }

    private static boolean isDue(Entrant winner, Entrant loser, Presence presence, double time) {
        double gone = presence.silentSeconds(loser, time);
        if (loser.isVacant() || winner.isVacant()) {
            return loser.isVacant() && gone >= PAIR_AWAITED_SECONDS;
        } else if (gone < Timing.SEAT_KEPT || presence.hasLeft(loser)) {
            return gone >= Timing.SEAT_KEPT;
        } else if (!presence.isAway(winner, time)) {
            return presence.presentSeconds(winner, time) >= STEADY_SECONDS;
        }
        boolean together = !presence.hasLeft(winner) && gone - presence.silentSeconds(winner, time) < STEADY_SECONDS;
        return !together || gone >= PAIR_AWAITED_SECONDS;
    }
}
