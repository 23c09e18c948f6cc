package squash.net.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.bot.BotStyle;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.NewResults;
import squash.sim.tournament.Order;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** A tournament's processes on the simulated LAN, and what each has told its user. */
final class Club {
    static final String ORGANISER = "organiser";

    static final Intent HASTY =
            new Intent(new Vec3(0, 0, -1), Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);

    final SimulatedLan lan;
    final List<Attendee> attendees = new ArrayList<>();

    /** Of the processes that are started from now on. */
    String passphrase;

    /** Real bots take half a minute over a point. Without this, entrants serve at once and run from the return. */
    boolean rallies;

    /** One process. */
    final class Attendee {
        final List<Fixture> results = new ArrayList<>();
        final List<Double> resultsAt = new ArrayList<>();
        final List<List<String>> champions = new ArrayList<>();
        final List<Fixture> undone = new ArrayList<>();
        final List<Event.SeatRefused> refusals = new ArrayList<>();
        private final NewResults news = new NewResults();
        Station station;
        TournamentProgress progress;
        BoardWatcher.Overview overview;
        ScreenUpdate glimpse;

        /** When it began, or ceased, to say that it waits. */
        final TreeMap<Double, Boolean> waits = new TreeMap<>(Map.of(0.0, false));

        TournamentNode member() {
            return (TournamentNode) station.program;
        }

        Tournament tournament() {
            return progress.tournament();
        }

        /** Runs until the order is carried out, or else says why it is not. */
        Optional<String> order(Order order) {
            var outcomes = new ArrayList<Optional<String>>();
            member().order(order, outcomes::add);
            lan.runUntil("there is an answer to " + order, 15, () -> !outcomes.isEmpty());
            return outcomes.get(0);
        }

        boolean hasStarted() {
            return progress != null && tournament().started();
        }

        boolean knowsTheEnd() {
            return progress != null && tournament().isOver();
        }

        private void follow(TournamentProgress next) {
            progress = next;
            waits.put(lan.now(), next.waits());
            station.hasATournament = true;
            undone.addAll(news.newlyUndone(next.draw()));
            for (Fixture result : news.newResults(next.draw())) {
                results.add(result);
                resultsAt.add(lan.now());
            }
            news.newStandings(next.draw()).ifPresent(champions::add);
        }
    }

    Club(SimulatedLan lan) {
        this.lan = lan;
    }

    /** One game of so many points. The draw is the same each time. */
    static TournamentSetup terms(TournamentSetup.Format format, int players, int points) {
        return new TournamentSetup(
                "cup", format, players, points, 1, 1, BotStyle.ALL_ROUNDER, 7, Setup.Bounce.LIVELY, false, false);
    }

    Attendee organise(TournamentSetup terms, int bots) {
        return organise(Tournament.open(terms, bots));
    }

    Attendee organise(Tournament tournament) {
        return start(ORGANISER, List.of(), tournament);
    }

    /** Each a little after the last, so that they enter in this order. */
    Club withEntrants(String... names) {
        for (String name : names) {
            Attendee attendee = enter(name);
            lan.runUntil(name + " has entered", 30, () -> attendee.progress != null);
        }
        return this;
    }

    Attendee enter(String name) {
        Attendee attendee = start(name, (rallies ? Plans.bot(name, 1) : Plans.person(name)).guests(), null);
        attendee.member().intend(0, HASTY);
        return attendee;
    }

    Attendee withAWindow(String name) {
        Attendee attendee = enter(name);
        attendee.member().showTo(glimpse -> attendee.glimpse = glimpse);
        return attendee;
    }

    /** A window at which these people take turns. The process has the first one's name. */
    Attendee shared(Intent intent, String... names) {
        Attendee attendee = start(names[0], Stream.of(names).map(Club::person).toList(), null);
        attendee.member().showTo(glimpse -> attendee.glimpse = glimpse);
        IntStream.range(0, names.length).forEach(seat -> attendee.member().intend(seat, intent));
        return attendee;
    }

    static Plan.Guest person(String name) {
        return Plans.person(name).guests().get(0);
    }

    Attendee board() {
        var attendee = new Attendee();
        attendee.station = lan.start(
                "board",
                passphrase,
                (station, ids) -> new BoardWatcher(
                        Optional::empty,
                        station.account.key(),
                        station.account.passphrase(),
                        ids,
                        station,
                        station,
                        overview -> {
                            attendee.overview = overview;
                            Optional.ofNullable(overview.progress()).ifPresent(attendee::follow);
                        }));
        attendees.add(attendee);
        return attendee;
    }

    /** The latest to be started under that name. */
    Attendee attendee(String name) {
        return attendees.stream()
                .filter(attendee -> attendee.station.name.equals(name))
                .reduce((old, next) -> next)
                .orElseThrow();
    }

    List<Attendee> running() {
        return attendees.stream()
                .filter(attendee -> attendee.station.isRunning())
                .toList();
    }

    Optional<Attendee> steward() {
        return running().stream()
                .filter(attendee -> attendee.station.program instanceof TournamentNode member && member.isSteward())
                .findFirst();
    }

    /** Runs until it is on. */
    Fixture firstMatch() {
        Attendee organiser = attendee(ORGANISER);
        lan.runUntil("it has started", 10, organiser::hasStarted);
        lan.run(2);
        return organiser.progress.draw().due().get(0);
    }

    void runToTheEnd() {
        lan.runUntil("all know the champion", 1500, () -> running().stream().allMatch(Attendee::knowsTheEnd));
    }

    private Attendee start(String name, List<Plan.Guest> guests, Tournament toFound) {
        var attendee = new Attendee();
        attendee.station = lan.start(
                name,
                passphrase,
                (station, ids) -> new TournamentNode(
                        new Plan(null, guests, Plan.Wanted.ANY, station.account.passphrase(), ids.nextLong()),
                        station.account.key(),
                        "cup",
                        toFound,
                        ids,
                        station,
                        station.andThen(event -> {
                            if (event instanceof TournamentProgress progress) {
                                attendee.follow(progress);
                            } else if (event instanceof Event.SeatRefused refused) {
                                attendee.refusals.add(refused);
                            }
                        })));
        attendees.add(attendee);
        return attendee;
    }
}
