package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import squash.net.protocol.CourtEvent;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.TournamentSetup;

/** One seeded tournament under a mix of kills, sleeps, loss and splits, and the promises that it must keep. */
final class TournamentSchedule {
    /** A process that is back within this has its place still, with time to spare for a bad network. */
    private static final double BRIEF_SECONDS = 40;

    private static final double LONG_SECONDS = 75;

    private final SplittableRandom random;
    private final SimulatedLan lan;
    private final Club club;
    private final List<String> names;
    private final Set<String> goneForLong = new HashSet<>();
    private final Map<Fault, Long> faults = new EnumMap<>(Fault.class);
    private boolean organiserWasAwayAtTheEnd;
    private boolean allLeftDuringASplit;

    enum Fault {
        LOSS,
        NO_MULTICAST,
        STEWARD_KILLED,
        ENTRANT_RESTARTED,
        ENTRANT_KILLED,
        FROZEN,
        SUSPENDED,
        BRIEF_SPLIT,
        LONG_SPLIT
    }

    private TournamentSchedule(long seed) {
        random = new SplittableRandom(seed);
        lan = SimulatedLan.seeded(seed);
        club = new Club(lan);
        TournamentSetup.Format format = TournamentSetup.Format.values()[random.nextInt(2)];
        club.rallies = random.nextInt(4) == 0;
        int bots = random.nextInt(3);
        int own = format == TournamentSetup.Format.KNOCKOUT ? random.nextInt(3, 8) : 3;
        names = IntStream.range(0, own).mapToObj(number -> "player " + number).toList();
        club.organise(
                new TournamentSetup(
                        "cup",
                        format,
                        own + bots,
                        random.nextInt(1, club.rallies ? 3 : 6),
                        random.nextInt(1, 3),
                        1,
                        random.nextInt(),
                        Setup.Bounce.LIVELY,
                        false),
                bots);
        club.board();
    }

    /** Returns how often each fault was injected. */
    static Map<Fault, Long> run(long seed) {
        var schedule = new TournamentSchedule(seed);
        try {
            schedule.play();
            schedule.check();
        } catch (AssertionError | RuntimeException broken) {
            throw new AssertionError(
                    "tournament seed " + seed + " " + schedule.faults + ": " + broken.getMessage(), broken);
        }
        return schedule.faults;
    }

    /** Prints each broken promise, and says whether there was none. */
    static boolean soak(long first, long count) {
        var injected = new ConcurrentSkipListMap<Fault, Long>();
        long broken = LongStream.range(first, first + count)
                .parallel()
                .filter(seed -> {
                    try {
                        run(seed).forEach((fault, times) -> injected.merge(fault, times, Long::sum));
                        return false;
                    } catch (AssertionError failure) {
                        System.out.println(failure.getMessage());
                        return true;
                    }
                })
                .count();
        System.out.printf(Locale.ROOT, "%s%n%,d tournaments, %,d broke a promise%n", injected, count, broken);
        return broken == 0;
    }

    private void play() {
        club.withEntrants(names.subList(0, 2).toArray(String[]::new));
        lan.run(1);
        if (random.nextInt(5) == 0) {
            inject(Fault.STEWARD_KILLED);
        }
        club.withEntrants(names.subList(2, names.size()).toArray(String[]::new));
        for (int left = random.nextInt(2, 6); left > 0; left--) {
            awaitAMoment();
            if (club.attendees.stream().anyMatch(Club.Attendee::knowsTheEnd)) {
                break;
            }
            inject(Fault.values()[random.nextInt(Fault.values().length)]);
        }
        lan.runUntil("all know the champion", 1500, () -> club.running().stream()
                .allMatch(attendee -> attendee.knowsTheEnd() || wasCutOffFromTheEnd(attendee)));
        lan.conditions.clear();
        lan.runUntil("all but the board have left", 120, () -> club.running().stream()
                .allMatch(attendee -> attendee.station.name.equals("board")));
    }

    /** Half of the faults come within a moment of a match's last call, when its result is on its way. */
    private void awaitAMoment() {
        lan.run(random.nextDouble(1, 12));
        long before = matchCalls().count();
        if (random.nextBoolean()) {
            for (int step = 0; step < 600 && matchCalls().count() == before; step++) {
                lan.run(0.1);
            }
            lan.run(random.nextDouble(0.2));
        }
    }

    private Stream<Call> matchCalls() {
        return lan.stations.stream()
                .flatMap(station -> station.calls().stream())
                .filter(call -> call.remarks().contains(Call.Remark.MATCH));
    }

    private void inject(Fault fault) {
        List<String> alive = lan.running().stream()
                .map(station -> station.name)
                .filter(names::contains)
                .toList();
        String entrant = alive.get(random.nextInt(alive.size()));
        String anyone = random.nextBoolean()
                ? entrant
                : club.steward().map(attendee -> attendee.station.name).orElse(entrant);
        if (alive.size() < 2) {
            return;
        }
        faults.merge(fault, 1L, Long::sum);
        switch (fault) {
            case LOSS -> lan.losing(random.nextDouble(0.1, 0.3)).delaying(0.02, 0.03);
            case NO_MULTICAST -> {
                lan.conditions.multicastLoss = 1;
                lan.crash("board");
            }
            case STEWARD_KILLED ->
                restart(club.steward().map(attendee -> attendee.station.name).orElse(entrant));
            case ENTRANT_RESTARTED -> restart(entrant);
            case ENTRANT_KILLED -> {
                goneForLong.add(entrant);
                lan.crash(entrant);
            }
            case FROZEN, SUSPENDED -> {
                double seconds = random.nextDouble(1, BRIEF_SECONDS / 2);
                if (fault == Fault.FROZEN) {
                    lan.freeze(anyone, seconds);
                } else {
                    lan.station(anyone).suspend(seconds);
                }
                lan.run(seconds);
                organiserWasAwayAtTheEnd |=
                        anyone.equals(Club.ORGANISER) && club.attendees.stream().anyMatch(Club.Attendee::knowsTheEnd);
                lan.run(5);
            }
            case BRIEF_SPLIT, LONG_SPLIT -> {
                lan.cutOff(anyone, entrant);
                lan.run(fault == Fault.LONG_SPLIT ? LONG_SECONDS : random.nextDouble(1, BRIEF_SECONDS));
                allLeftDuringASplit |= club.running().stream().allMatch(attendee -> attendee.overview != null);
                lan.heal();
                lan.run(10);
            }
        }
    }

    /** An organiser stays away. An entrant comes back under its name, unless all is over by then. */
    private void restart(String name) {
        lan.crash(name);
        if (!name.equals(Club.ORGANISER)) {
            lan.run(random.nextDouble(0.5, BRIEF_SECONDS / 2));
            Club.Attendee again = club.enter(name);
            lan.runUntil(
                    name + " is back",
                    30,
                    () -> again.progress != null || club.attendees.stream().anyMatch(Club.Attendee::knowsTheEnd));
            if (again.progress == null) {
                lan.crash(name);
            }
        }
    }

    private void check() {
        List<Club.Attendee> finishers = club.attendees.stream()
                .filter(attendee ->
                        !attendee.station.crashed && !sleptThroughTheEnd(attendee) && !wasCutOffFromTheEnd(attendee))
                .toList();
        assertThat(finishers)
                .allMatch(attendee -> attendee.station.failure == null && attendee.knowsTheEnd(), "all saw the end");
        if (faults.containsKey(Fault.LONG_SPLIT)) {
            // Each half has given walkovers to the other, and may have finished by itself.
            return;
        }
        Draw last = finishers.get(0).progress.draw();
        assertThat(last.decided())
                .filteredOn(fixture -> fixture.score().walkover())
                .allMatch(
                        fixture -> goneForLong.contains(fixture.opponentOf(fixture.winner())),
                        "a walkover is from one who has gone");
        for (Club.Attendee attendee : club.attendees) {
            List<String> told =
                    attendee.results.stream().map(TournamentSchedule::gist).toList();
            assertThat(told)
                    .as("no result of %s is told twice", attendee.station)
                    .doesNotHaveDuplicates();
            assertThat(last.decided().stream().map(TournamentSchedule::gist))
                    .as("no result of %s is lost", attendee.station)
                    .containsAll(told);
        }
        for (Club.Attendee attendee : finishers) {
            assertThat(attendee.progress.draw().fixtures())
                    .as("the draw of %s", attendee.station)
                    .isEqualTo(last.fixtures());
            assertThat(attendee.champions)
                    .as("the champion of %s", attendee.station)
                    .hasSize(1)
                    .isEqualTo(finishers.get(0).champions);
            checkTheCalls(attendee, last);
        }
    }

    /** Nobody is left to tell such an organiser the end. It must say so, and name no champion. */
    private boolean sleptThroughTheEnd(Club.Attendee attendee) {
        return attendee.station.name.equals(Club.ORGANISER)
                && organiserWasAwayAtTheEnd
                && attendee.champions.isEmpty()
                && String.valueOf(attendee.station.failure).startsWith("lost touch");
    }

    /** A board that was alone in its half has nobody left to hear. It must not go on showing the draw. */
    private boolean wasCutOffFromTheEnd(Club.Attendee attendee) {
        return allLeftDuringASplit && attendee.overview != null && attendee.overview.progress() == null;
    }

    /** Whoever the referee said has won, has won in the draw, and no match is played to its end twice. */
    private void checkTheCalls(Club.Attendee attendee, Draw draw) {
        CourtEvent.Ready here = null;
        var ended = new ArrayList<Id>();
        for (CourtEvent event : attendee.station.events) {
            here = event instanceof CourtEvent.Ready ready ? ready : here;
            if (event instanceof CourtEvent.Called called
                    && called.call().remarks().contains(Call.Remark.MATCH)) {
                Id court = here.court();
                Fixture fixture = draw.fixtures().stream()
                        .filter(one -> one.courtIn(attendee.progress.id()).equals(court))
                        .findFirst()
                        .orElseThrow();
                assertThat(fixture.winner().equals(attendee.station.name))
                        .as("the call of %s at %s", fixture, attendee.station)
                        .isEqualTo(here.id().equals(called.call().verdict().winner()));
                ended.add(court);
            }
        }
        assertThat(ended).as("the matches that %s finished", attendee.station).doesNotHaveDuplicates();
    }

    private static String gist(Fixture fixture) {
        return fixture.players() + " won by " + fixture.winner();
    }
}
