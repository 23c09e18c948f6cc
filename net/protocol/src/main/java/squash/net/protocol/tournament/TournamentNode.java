package squash.net.protocol.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.TournamentListing;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.discovery.CourtBrowser;
import squash.net.protocol.discovery.Patience;
import squash.net.protocol.discovery.TournamentBrowser;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.Origin;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Codec;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.player.Intent;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** One process of a tournament: an entrant, which waits for it, or an organiser, which founds it. */
public final class TournamentNode implements Program {
    /** An organiser looks for this long first, in case it is coming back to a tournament that has gone on. */
    private static final double FOUND_AFTER_SECONDS = 0.7;

    private static final double PATIENCE_SECONDS = 1;

    /** A wake-up this late means that the process was not running. */
    private static final double PAUSE_SECONDS = 1;

    private static final int ID_STEP = 1 << 16;
    private static final String ONLOOKER =
            "this tournament was organised from another machine or account, which alone can start it."
                    + " This one only looks on.";

    private final String wanted;
    private final @Nullable Tournament toFound;
    private final RandomGenerator ids;
    private final CourtVisits visits;
    private final PacketGate gate;
    private final LocalSender voice;

    private final Namesakes namesakes = new Namesakes();
    private State state = new Starting();
    private @Nullable Consumer<ScreenUpdate> viewer;
    private @Nullable TournamentProgress shown;
    private Intent intent = Intent.IDLE;
    private boolean stays;
    private double tickAt = Double.NEGATIVE_INFINITY;

    /** The tournament's times are counted from here, which moves on while the process is not running. */
    private double origin;

    private sealed interface State {}

    private record Starting() implements State {}

    private record Seeking(CourtBrowser asker, TournamentBrowser browser, Patience patience) implements State {}

    private record Entered(TournamentSession session) implements State {}

    private record Done() implements State {}

    /**
     * @param plan with the entrant as its guest; an organiser has none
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
        voice = new LocalSender(Id.random(ids));
    }

    /** Gives the viewer the entrant's own court, and between its matches another. Only before the first wake-up. */
    public void showTo(Consumer<ScreenUpdate> next) {
        viewer = next;
        stayAfterTheEnd();
    }

    /** Without this, it is done soon after the last match. */
    public void stayAfterTheEnd() {
        stays = true;
    }

    /** What this process's person does from now on. */
    public void intend(Intent next, double now) {
        intent = next;
        if (state instanceof Entered entered) {
            entered.session().intend(next, now - origin);
        }
    }

    /** Closes the entries, or else notes why it cannot. Says whether it has. */
    public boolean startNow() {
        if (state instanceof Entered entered && entered.session().isOnlooker()) {
            gate.tell(new Event.Note(ONLOOKER));
        } else if (state instanceof Entered entered && entered.session().startNow()) {
            return true;
        } else {
            gate.tell(new Event.Note("a tournament needs " + TournamentSetup.MIN_PLAYERS + " entrants to start."));
        }
        return false;
    }

    public boolean isSteward() {
        return state instanceof Entered entered && entered.session().isSteward();
    }

    @Override
    public void hear(Datagram datagram, double now) {
        if (state instanceof Seeking seeking) {
            if (gate.admit(datagram, now).orElse(null) instanceof Arrival heard
                    && seeking.browser()
                            .hear(
                                    TournamentBrowser.isNamed(heard, wanted)
                                            ? seeking.patience().tryThePassphrase(heard, now)
                                            : heard,
                                    now)) {
                tickAt = Math.min(tickAt, now);
            }
        } else if (state instanceof Entered entered && !visits.hear(datagram, now)) {
            Id about = CourtVisits.courtOf(datagram);
            if ((about.equals(Id.NOBODY) || about.equals(entered.session().id()))
                    && gate.admit(datagram, now).orElse(null) instanceof Arrival arrival
                    && entered.session().hear(arrival, timeAt(now))) {
                tickAt = Math.min(tickAt, now);
            } else if (!about.equals(entered.session().id())
                    && Codec.typeOf(datagram.bytes()) == Message.Type.TOURNAMENT
                    && gate.admit(datagram, now).orElse(null) instanceof Arrival other) {
                Tournament own = entered.session().tournament();
                boolean mayJoinIt = !own.started()
                        && TournamentBrowser.isNamed(other, own.terms().name());
                namesakes.hear(mayJoinIt ? gate.tryThePassphrase(other, now).orElse(other) : other, now);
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
        state = new Seeking(
                new CourtBrowser(gate, Id.random(ids), null), new TournamentBrowser(), new Patience(gate, now));
        tickAt = now;
    }

    private void decide(Seeking seeking, double now) {
        double nextQuery = seeking.asker().ask(now);
        List<TournamentBrowser.Notice> named = seeking.browser().notices(now).stream()
                .filter(notice -> !notice.isOver()
                        && (notice.listing().answersTo(wanted)
                                || (hasMe(notice) && notice.listing().wasCalled(wanted))))
                .sorted(Comparator.<TournamentBrowser.Notice, Boolean>comparing(notice -> !hasMe(notice))
                        .thenComparing(notice -> notice.listing().cover().started()))
                .toList();
        TournamentBrowser.Notice found = named.stream()
                .filter(TournamentBrowser.Notice::trusted)
                .findFirst()
                .orElse(null);
        double givesUpAt = seeking.patience().endsAt(toFound == null ? PATIENCE_SECONDS : FOUND_AFTER_SECONDS, now);
        // One that has started without this entrant may have a namesake that has not, or that has a place for it.
        boolean mayBeRefused =
                found != null && toFound == null && found.listing().cover().started() && !hasMe(found);
        if (found != null && (!mayBeRefused || now >= givesUpAt)) {
            if (toFound != null) {
                gate.tell(new Event.Note(
                        "the tournament \"" + found.listing().name() + "\" is on already, so this process joins it"));
            }
            enter(found.listing().id(), found.report(), found.origin(), now);
        } else if (now < givesUpAt) {
            tickAt = Math.min(nextQuery, givesUpAt);
        } else if (!named.isEmpty()) {
            fail(whyBarred(named.get(0).listing()), now);
        } else if (toFound != null) {
            enter(Id.random(ids), TournamentReport.founding(toFound, voice.id()), gate.founder(), now);
        } else {
            gate.noteOnce("waiting for the tournament \"" + Names.tidyTitle(wanted)
                    + "\". `squash tournament` organises one.");
            tickAt = nextQuery;
        }
    }

    private boolean hasMe(TournamentBrowser.Notice notice) {
        return visits.entrant()
                .flatMap(guest ->
                        notice.listing().tournament().flatMap(known -> known.entrant(Names.tidy(guest.name()))))
                .isPresent();
    }

    private String whyBarred(TournamentListing listing) {
        return toFound == null
                ? listing.whyBarred(gate.isPrivate(), "enter")
                : "the tournament \"" + listing.name()
                        + "\" is on already, with another passphrase or none. Choose another name with --name.";
    }

    private void enter(Id id, TournamentReport first, Origin steward, double now) {
        gate.attend(id, steward.courtKey());
        visits.encryptWith(steward.courtKey());
        var keys = new TournamentKeys(
                gate, first, steward.signer(), first.steward().equals(voice.id()));
        tickAt = now;
        state = new Entered(new TournamentSession(
                visits, new TournamentChannel(gate, id, voice), keys, first, viewer, timeAt(now)));
    }

    private void stay(TournamentSession session, double now) {
        double time = timeAt(now);
        tickAt = now + Math.max(1e-3, session.act(intent, time, now) - time);
        session.progress(time).filter(progress -> !progress.equals(shown)).ifPresent(this::show);
        if (session.isOnlooker()) {
            gate.noteOnce(ONLOOKER);
        }
        Optional<String> failure =
                session.refusal(time).or(() -> session.loss(time).filter(alone -> !stays));
        if (failure.isPresent()) {
            fail(failure.get(), now);
        } else if (session.isAbandoned(time)) {
            visits.closeAll(now);
            seek(now);
        } else if (!stays && session.isFinished(time)) {
            quit(now);
        } else if (session.isStranded(time)) {
            // Whoever is still here, or comes back before it starts, joins the one with the lower id.
            Tournament open = session.tournament();
            move(
                    session,
                    new Id(session.id().value() - ids.nextInt(1, ID_STEP)),
                    TournamentReport.founding(
                            open.withEntrants(open.entrants().stream()
                                    .filter(Entrant::isHouse)
                                    .toList()),
                            voice.id()),
                    gate.origin(),
                    now);
        } else if (namesakes.hasAny(session.id(), session.tournament(), now)) {
            meetNamesakes(session, now);
        }
    }

    private void meetNamesakes(TournamentSession session, double now) {
        session.meetANamesake(timeAt(now));
        namesakes
                .toJoin(session.id(), session.tournament(), now)
                .ifPresentOrElse(
                        other -> {
                            gate.tell(new Event.Note(
                                    "another tournament has the same name, so the two are now one, on its terms"));
                            move(session, other.id(), other.report(), other.origin(), now);
                        },
                        () -> namesakes
                                .newName(session.id(), session.tournament(), now)
                                .filter(name -> session.isSteward())
                                .ifPresent(session::rename));
    }

    private void move(TournamentSession from, Id to, TournamentReport first, Origin steward, double now) {
        from.quit(timeAt(now));
        enter(to, first, steward, now);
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
