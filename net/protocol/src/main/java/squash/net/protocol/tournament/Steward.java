package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
 * What only the keeper of the record decides: who has entered, when it starts, and who gives a walkover. That takes a
 * majority, but for giving back a place and for an order that decides nothing.
 */
final class Steward {
    /** Before the start, a place is given up after this long a silence. */
    static final double PLACE_KEPT_SECONDS = 10;

    /** When a split heals, its processes are not all heard again at the same instant. */
    private static final double STEADY_SECONDS = 10;

    /** Two who fell silent together may be playing on. A place that is to be moved, or is vacant, is kept as long. */
    private static final double PAIR_AWAITED_SECONDS = 600;

    private final Id voice;
    private final ResultBook book;
    private final Presence presence;
    private final Attendance attendance;
    private final Quorum quorum;
    private double majoritySince;

    Steward(Id voice, ResultBook book, Presence presence, Attendance attendance, Quorum quorum, double time) {
        this.voice = voice;
        this.book = book;
        this.presence = presence;
        this.attendance = attendance;
        this.quorum = quorum;
        majoritySince = time;
    }

    /** Whether a majority has gone by this steward and this very record since then, which no other can then say. */
    boolean leadsMostSince(double since, double time) {
        int mark = book.known().mark();
        return quorum.says(
                entry -> entry.steward().equals(voice) && entry.mark() == mark,
                book.known(),
                Math.max(since, time - Timing.MEMBER_GONE));
    }

    /** Makes the changes that are due. */
    void keep(boolean hearsMost, double time) {
        majoritySince = hearsMost ? majoritySince : time;
        presence.orderAwaitedBy(book.known(), time).ifPresent(order -> obey(order, time));
        Tournament known = book.known();
        if (hearsMost && !known.started()) {
            book.hold(whileOpen(known, time));
        } else {
            Tournament decided = Orders.withForfeits(
                    time - majoritySince >= STEADY_SECONDS ? withWalkovers(book.draw(), time) : known);
            book.hold(!decided.equals(known) && leadsMostSince(0, time) ? decided : known);
        }
        book.hold(attendance.called(time));
        quorum.followTheOrganiser(hearsMost, time);
    }

    /**
     * A newcomer gets a place while there is one. A namesake with the same key gets that of an entrant who has gone,
     * and any namesake one that the organiser has moved.
     */
    Tournament admit(Id sender, Entry entry, Predicate<Id> hasThatKey, double time) {
        Tournament tournament = book.known();
        if (entry.name().isEmpty()
                || entry.kind() == RosterPlayer.Kind.HOUSE_BOT
                || entry.stage() == Entry.Stage.LEFT
                || presence.hasLeft(sender)) {
            return tournament;
        }
        Entrant holder = tournament.knownAs(entry.name()).orElse(null);
        if (holder == null && !quorum.hearsMost(tournament, time)) {
            return tournament;
        } else if (holder == null) {
            Entrant comer =
                    new Entrant(entry.name(), entry.kind(), sender).with(Entrant.Flag.OWN_SCREEN, entry.ownScreen());
            if (tournament.started()) {
                return Latecomers.admit(tournament, comer, fixture -> attendance.hasBegun(fixture, time))
                        .orElse(tournament);
            }
            return tournament.entrants().size() < tournament.terms().places() ? tournament.with(comer) : tournament;
        }
        Entrant back = holder.at(sender).with(Entrant.Flag.OWN_SCREEN, entry.ownScreen());
        if (holder.voice().equals(sender)) {
            return tournament.with(back);
        }
        boolean mayTakeIt =
                holder.is(Entrant.Flag.MOVABLE) || (hasThatKey.test(holder.voice()) && presence.isAway(holder, time));
        return holder.kind() == entry.kind() && mayTakeIt
                ? tournament.with(back.with(Entrant.Flag.MOVABLE, false))
                : tournament;
    }

    /** An order that cannot be carried out is the organiser's to give up. */
    private void obey(Order order, double time) {
        if (!Orders.isWeighty(order) || (book.known().equals(book.agreed()) && leadsMostSince(0, time))) {
            attendance.orders(time).ifPossible(order).ifPresent(book::hold);
        }
    }

    private Tournament whileOpen(Tournament before, double time) {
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
    private Tournament withWalkovers(Draw draw, double time) {
        Tournament before = draw.tournament();
        Tournament tournament = before;
        var waiting = new ArrayList<>(draw.due());
        waiting.addAll(before.proceedings().paused() ? List.of() : draw.queued());
        for (Fixture fixture : waiting) {
            Entrant first = before.entrant(fixture.first()).orElseThrow();
            Entrant second = before.entrant(fixture.second()).orElseThrow();
            boolean toFirst = presence.silentSeconds(first, time) <= presence.silentSeconds(second, time);
            if (isDue(toFirst ? first : second, toFirst ? second : first, time)) {
                tournament = tournament.with(fixture, Score.walkoverTo(toFirst, before.terms()));
            }
        }
        return tournament;
    }

    private boolean isDue(Entrant winner, Entrant loser, double time) {
        double gone = presence.silentSeconds(loser, time);
        if (loser.is(Entrant.Flag.MOVABLE) || winner.isVacant()) {
            return loser.is(Entrant.Flag.MOVABLE) && gone >= PAIR_AWAITED_SECONDS;
        } else if (gone < Timing.SEAT_KEPT || presence.hasLeft(loser)) {
            return gone >= Timing.SEAT_KEPT;
        } else if (!presence.isAway(winner, time)) {
            return presence.presentSeconds(winner, time) >= STEADY_SECONDS;
        }
        boolean together = !presence.hasLeft(winner) && gone - presence.silentSeconds(winner, time) < STEADY_SECONDS;
        return !together || gone >= PAIR_AWAITED_SECONDS;
    }
}
