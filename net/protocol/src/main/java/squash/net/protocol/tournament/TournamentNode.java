package squash.net.protocol.tournament;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.OwnScreen;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.discovery.Namesakes;
import squash.net.protocol.discovery.SearchResult;
import squash.net.protocol.discovery.TournamentBrowser.Notice;
import squash.net.protocol.discovery.TournamentSearch;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.Origin;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Names;
import squash.sim.player.Intent;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Order;
import squash.sim.tournament.Tournament;

/**
 * One process of a tournament: it waits for it with its entrants, or founds it as its organiser. Either can seat more.
 */
public final class TournamentNode implements Program {

    /** A wake-up this late means that the process was not running. */
    private static final double PAUSE_SECONDS = 1;

    private static final int ID_STEP = 1 << 16;
    private static final String ONLOOKER =
            "this tournament was organised from another machine or account, which alone can give it orders."
                    + " This one only looks on";

    private final String wanted;
    private final @Nullable Tournament toFound;
    private final RandomGenerator ids;
    private final CourtVisits visits;
    private final PacketGate gate;
    private final LocalSender voice;
    private final LocalEntrants locals;

    private final Namesakes namesakes;
    private State state = new Starting();
    private @Nullable Consumer<ScreenUpdate> viewer;
    private @Nullable TournamentProgress shown;
    private boolean prefersAKnockUp;
    private boolean stays;
    private double tickAt = Double.NEGATIVE_INFINITY;

    /** The tournament's times are counted from here, which moves on while the process is not running. */
    private double origin;

    private sealed interface State {}

    private record Starting() implements State {}

    private record Seeking(TournamentSearch search) implements State {}

    private record Entered(TournamentSession session) implements State {}

    private record Done() implements State {}

    /**
     * @param plan with the entrants at its window as its guests, whose seats are numbered from 0; an organiser has none
     * @param wanted the tournament's name or id
     * @param toFound an organiser's, in case there is none of that name
     */
    public TournamentNode(
            Plan plan,
            SigningKey key,
            String wanted,
            @Nullable Tournament toFound,
            RandomGenerator ids,
            Sockets sockets,
            Consumer<Event> observer) {
        this.wanted = wanted;
        this.toFound = toFound;

        this.ids = ids;
        visits = new CourtVisits(plan, key, ids, sockets, observer);
        gate = new PacketGate(visits.newPort(), observer, key, plan.passphrase());
        namesakes = new Namesakes(gate);
        voice = new LocalSender(Id.random(ids));
        locals = new LocalEntrants(plan.guests());
    }

    /**
     * Gives the viewer the court of the window's entrants, and between their matches another. Only before the first
     * wake-up.
     */
    public void showTo(Consumer<ScreenUpdate> next) {
        viewer = next;
        stayAfterTheEnd();
    }

    /** Without this, it is done soon after the last match. */
    public void stayAfterTheEnd() {
        stays = true;
    }

    /** Between its matches, the window has a knock-up even where there is a match to watch, or else no longer. */
    public void preferAKnockUp(boolean wanted) {
        prefersAKnockUp = wanted;
    }

    /**
     * Enters one more, who takes turns with the others at the window. If they get no place, the event {@link
     * Event.SeatRefused} frees the seat, and if they do, {@link TournamentProgress#seats} has their name.
     *
     * @param number any that no seat has at present
     */
    public void seat(int number, Plan.Guest player) {
        add(number, player, null);
    }

    /** Likewise, but they play at that screen of their own, such as a phone, and so at the same time as the others. */
    public void seat(int number, Plan.Guest player, OwnScreen ownScreen) {
        add(number, player, ownScreen);
    }

    /** The entrant at this seat, if there is one, quits. Their place is kept, as for anyone who has gone. */
    public void unseat(int number) {
        locals.at(number).ifPresent(local -> local.hasLeft = true);
    }

    /** Gives the entrant at a screen of their own a court for one until their next match, or takes it away. */
    public void knockUp(int number, boolean wanted) {
        locals.at(number).ifPresent(local -> local.wantsAKnockUp = wanted);
    }

    /** What the person at this seat does from now on. One that has just been freed is no error. */
    public void intend(int number, Intent next) {
        locals.at(number).ifPresent(local -> {
            if (state instanceof Entered entered) {
                entered.session().intend(local, next);
            } else {
                local.intent = next;
            }
        });
    }

    /** How the player at this seat looks from now on. */
    public void restyle(int number, Look look) {
        locals.at(number).ifPresent(local -> {
            local.guest = local.guest.looking(look);
            if (state instanceof Entered entered) {
                entered.session().restyle(local, look);
            }
        });
    }

    /** Has the steward carry it out, after any earlier one. {@code outcome} is told nothing, or else why it was not. */
    public void order(Order order, Consumer<Optional<String>> outcome) {
        if (!(state instanceof Entered entered)) {
            outcome.accept(Optional.of("this process is in no tournament"));
        } else if (!locals.organises() || entered.session().isOnlooker()) {
            outcome.accept(Optional.of(ONLOOKER));
        } else {
            entered.session().order(order, outcome);
        }
    }

    public boolean isSteward() {
        return state instanceof Entered entered && entered.session().isSteward();
    }

    @Override
    public void hear(Datagram datagram, double now) {
        if (state instanceof Seeking seeking) {
            if (gate.admit(datagram, now)
                    .filter(heard -> seeking.search().hear(heard, now))
                    .isPresent()) {
                tickAt = Math.min(tickAt, now);
            }
        } else if (state instanceof Entered entered && !visits.hear(datagram, now)) {
            Id about = CourtVisits.courtOf(datagram);
            TournamentSession session = entered.session();
            if (!about.equals(Id.NOBODY) && !about.equals(session.id())) {
                namesakes.hear(datagram, session.tournament(), now);
            } else if (gate.admit(datagram, now)
                    .filter(heard -> session.hear(heard, timeAt(now)))
                    .isPresent()) {
                tickAt = Math.min(tickAt, now);
            }
        }
    }

    @Override
    public void wake(double now) {
        if (state instanceof Starting) {
            origin = now;
            seek(now);
        }
        if (state instanceof Seeking seeking) {
            decide(seeking, now);
        }
        visits.wake(now);
        if (state instanceof Entered entered
                && (now >= tickAt || entered.session().hasNews())) {
            stay(entered.session(), now);
        }
    }

    @Override
    public double deadline() {
        return Math.min(tickAt, visits.deadline());
    }

    @Override
    public void quit(double now) {
        visits.closeAll(now);
        if (state instanceof Entered entered) {
            entered.session().quit(timeAt(now));
        }
        state = new Done();
    }

    @Override
    public boolean isDone() {
        return state instanceof Done;
    }

    private void add(int number, Plan.Guest player, @Nullable OwnScreen screen) {
        if (!locals.seat(number, player, screen)) {
            gate.tell(new Event.SeatRefused(
                    number, "someone else has entered as \"" + Names.tidy(player.name()) + "\"."));
        }
    }

    /** Others' silence says nothing about them while this process was not listening. */
    private double timeAt(double now) {
        if (now - tickAt > PAUSE_SECONDS) {
            origin += now - tickAt;
            tickAt = now;
        }
        return Math.max(0, now - origin);
    }

    private void seek(double now) {
        gate.attend(Id.NOBODY, null);
        state = new Seeking(new TournamentSearch(gate, Id.random(ids), wanted, toFound != null, now));
        tickAt = now;
    }

    private void decide(Seeking seeking, double now) {
        SearchResult<Notice> result = seeking.search().decide(locals::areKnownIn, now);
        if (result instanceof SearchResult.Found<Notice> found) {
            enter(found.place().id(), found.place().report(), found.place().origin(), now);
        } else if (result instanceof SearchResult.NotYet<Notice> notYet) {
            tickAt = notYet.deadline();
        } else if (result instanceof SearchResult.Refused<Notice> refused) {
            fail(refused.reason(), now);
        } else {
            TournamentReport first = TournamentReport.founding(Objects.requireNonNull(toFound), voice.id());
            enter(Id.random(ids), first, gate.founder(), now);
        }
    }

    private void enter(Id id, TournamentReport first, Origin steward, double now) {
        visits.closeAll(now);
        gate.attend(id, steward.courtKey());
        visits.encryptWith(steward.courtKey());

        tickAt = now;
        state = new Entered(new TournamentSession(
                visits, new TournamentChannel(gate, id, voice), locals, first, steward.signer(), viewer, timeAt(now)));
    }

    private void stay(TournamentSession session, double now) {
        double time = timeAt(now);
        tickAt = now + Math.max(1e-3, session.act(prefersAKnockUp, time, now) - time);
        session.progress(time).filter(progress -> !progress.equals(shown)).ifPresent(this::show);
        if (session.isOnlooker()) {
            gate.noteOnce(ONLOOKER + ".");
        }
        Optional<String> failure =
                turnAway(session, time).or(() -> session.loss(time).filter(alone -> !stays));
        if (failure.isPresent()) {
            fail(failure.get(), now);
        } else if (session.isAbandoned(time)) {
            visits.closeAll(now);
            seek(now);
        } else if (!stays && session.isFinished(time)) {
            quit(now);
        } else if (session.isStranded(time)) {
            foundAnew(session, now);
        } else if (namesakes.hasAny(session.id(), session.tournament(), now)) {
            meetNamesakes(session, now);
        }
    }

    /** Says why the process stops, if it came only to enter. A window that has come too late stays to watch. */
    private Optional<String> turnAway(TournamentSession session, double time) {
        for (LocalEntrants.Local local : locals.seated()) {
            String reason = session.refusal(local, time).orElse(null);
            if (reason != null) {
                boolean watches =
                        viewer != null && local.holderIn(session.tournament()).isEmpty();
                if (!watches
                        && !locals.organises()
                        && local.screen == null
                        && locals.seated().size() == 1) {
                    return Optional.of(reason);
                }
                local.hasLeft = true;
                gate.tell(new Event.SeatRefused(local.number, reason));
            }
        }
        return Optional.empty();
    }

    /** Whoever is still here, or comes back before it starts, joins the one with the lower id. */
    private void foundAnew(TournamentSession session, double now) {
        Tournament open = session.tournament();
        List<Entrant> house = open.entrants().stream().filter(Entrant::isHouse).toList();
        var lower = new Id(session.id().value() - ids.nextInt(1, ID_STEP));
        session.quit(timeAt(now));
        enter(lower, TournamentReport.founding(open.withEntrants(house), voice.id()), gate.origin(), now);
    }

    private void meetNamesakes(TournamentSession session, double now) {
        session.meetANamesake(timeAt(now));
        Notice other = namesakes.toJoin(session.id(), session.tournament(), now).orElse(null);
        if (other != null) {
            gate.tell(new Event.Note("another tournament has the same name, so the two are now one, on its terms"));
            session.quit(timeAt(now));
            enter(other.id(), other.report(), other.origin(), now);
        } else if (session.isSteward()) {
            namesakes.newName(session.id(), session.tournament(), now).ifPresent(session::rename);
        }
    }

    private void show(TournamentProgress progress) {
        String name = progress.tournament().terms().name();
        if (shown != null
                && shown.id().equals(progress.id())
                && !shown.tournament().terms().name().equals(name)) {
            gate.tell(
                    new Event.Note("another tournament has the same name, so this one is now called \"" + name + "\""));
        }
        if (progress.waits() && (shown == null || !shown.waits())) {
            gate.tell(new Event.Note("too few entrants can be heard to decide anything, so waiting for them"));
        }
        shown = progress;
        gate.tell(progress);
    }

    private void fail(String reason, double now) {
        quit(now);
        gate.tell(new Event.Failed(reason));
    }
}
