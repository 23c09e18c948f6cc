package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Timing;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;

/**
 * Watches a tournament on a simulated LAN, and holds what its processes told and stored against what really happened.
 */
final class TournamentPromises {
    private static final double LOOK_SECONDS = 0.1;

    /** A process counts a silence from the last beat that it heard, and some are lost. */
    private static final double SLACK_SECONDS = 8;

    private final Club club;
    private final SimulatedLan lan;

    /** For each process, when each name could last be heard there. */
    private final Map<Station, Map<String, Double>> audibleAt = new HashMap<>();

    private final Map<String, Double> longestAbsence = new HashMap<>();
    private final Map<Station, TreeSet<Double>> companyAt = new HashMap<>();
    private final TreeSet<Double> dividedAt = new TreeSet<>();
    private final Map<Station, Entry> lastEntries = new HashMap<>();
    private double lookedAt;

    TournamentPromises(Club club) {
        this.club = club;
        lan = club.lan;
        lan.tap(this::see);
    }

    /** Promise 8, for every process, however it ended. */
    void check() {
        var winners = new HashMap<Integer, String>();
        for (Club.Attendee attendee : club.attendees) {
            assertThat(attendee.results.stream().map(Fixture::number))
                    .as("the results of %s", attendee.station)
                    .doesNotHaveDuplicates();
            for (Fixture result : attendee.results) {
                assertThat(gist(result))
                        .as("a result of %s", attendee.station)
                        .isEqualTo(winners.computeIfAbsent(result.number(), first -> gist(result)));
                if (result.isWalkover()) {
                    assertThat(longestAbsence.getOrDefault(result.opponentOf(result.winner()), 0.0))
                            .as("the absence before %s", result)
                            .isGreaterThan(Timing.SEAT_KEPT - SLACK_SECONDS);
                }
            }
            assertThat(attendee.champions)
                    .as("the champions of %s", attendee.station)
                    .hasSizeLessThan(2);
        }
        assertThat(club.attendees.stream()
                        .flatMap(attendee -> attendee.champions.stream())
                        .distinct())
                .as("the standings")
                .hasSizeLessThan(2);
        assertThat(club.attendees.stream()
                        .filter(attendee -> attendee.knowsTheEnd() && !attendee.station.crashed)
                        .map(attendee -> attendee.progress.draw().fixtures())
                        .distinct())
                .as("the draws at the end")
                .hasSizeLessThan(2);
        TournamentProgress furthest = furthest(club.attendees);
        for (Club.Attendee attendee : club.attendees) {
            checkTheRows(attendee, furthest);
            checkTheCalls(attendee, furthest);
            checkWhyItHasNoChampion(attendee);
        }
    }

    private void see(SimulatedLan.Sent sent) {
        if (sent.packet().message() instanceof Entry entry) {
            lastEntries.put(sent.by(), entry);
        }
        double now = lan.now();
        if (now - lookedAt < LOOK_SECONDS) {
            return;
        }
        lookedAt = now;
        List<Station> running = lan.running();
        for (Station ear : running) {
            Map<String, Double> heard = audibleAt.computeIfAbsent(ear, first -> new HashMap<>());
            for (Station voice : running) {
                if (ear.side != voice.side || Math.max(ear.frozenUntil, voice.frozenUntil) > now) {
                    dividedAt.add(now);
                } else if (ear != voice && voice.program instanceof TournamentNode) {
                    heard.put(voice.name, now);
                    companyAt.computeIfAbsent(ear, first -> new TreeSet<>()).add(now);
                }
            }
            heard.forEach((name, at) -> longestAbsence.merge(name, now - at, Math::max));
        }
    }

    private static TournamentProgress furthest(List<Club.Attendee> among) {
        return among.stream()
                .map(attendee -> attendee.progress)
                .filter(Objects::nonNull)
                .max(Comparator.comparingInt(
                        progress -> progress.tournament().results().size()
                                + (progress.tournament().started() ? 1 : 0)))
                .orElseThrow();
    }

    /** A row is of a result that was told, and each result of a match that it played in has one. */
    private void checkTheRows(Club.Attendee attendee, TournamentProgress truth) {
        Station station = attendee.station;
        for (Station.Stored row : station.stored) {
            Fixture fixture = fixtureOn(row.match().court(), truth).orElseThrow();
            assertThat(attendee.results).as("what %s told", station).anyMatch(fixture::isThatOf);
            assertThat(row.isWon())
                    .as("the row of %s for %s", station, fixture)
                    .isEqualTo(fixture.winner().equals(station.name));
        }
        List<Id> stored =
                station.stored.stream().map(row -> row.match().court()).toList();
        assertThat(stored).as("the rows of %s", station).doesNotHaveDuplicates();
        CourtEvent.Ready here = null;
        for (CourtEvent event : station.events) {
            here = event instanceof CourtEvent.Ready ready ? ready : here;
            if (event instanceof CourtEvent.Called
                    && here.role().equals("player")
                    && attendee.knowsTheEnd()
                    && !station.crashed) {
                assertThat(stored).as("the rows of %s", station).contains(here.court());
            }
        }
    }

    /** What the majority has played is never void, and no match is played to its end twice on a whole network. */
    private void checkTheCalls(Club.Attendee attendee, TournamentProgress truth) {
        Station station = attendee.station;
        CourtEvent.Ready here = null;
        var ended = new ArrayList<Id>();
        for (int index = 0; index < station.events.size(); index++) {
            CourtEvent event = station.events.get(index);
            here = event instanceof CourtEvent.Ready ready ? ready : here;
            if (event instanceof CourtEvent.Called called
                    && called.call().remarks().contains(Call.Remark.MATCH)
                    && here.role().equals("player")
                    && !wasInAMinority(attendee, station.toldAt.get(index))) {
                Fixture fixture = fixtureOn(here.court(), truth).orElseThrow();
                if (fixture.score() != null) {
                    assertThat(fixture.winner().equals(station.name))
                            .as("the call of %s at %s", fixture, station)
                            .isEqualTo(here.id().equals(called.call().verdict().winner()));
                }
                ended.add(here.court());
            }
        }
        assertThat(ended).as("the matches that %s finished", station).doesNotHaveDuplicates();
    }

    /** The network was divided, and it said that it could not tell; or it died before anyone could hear of the call. */
    private boolean wasInAMinority(Club.Attendee attendee, double at) {
        double until = at + SLACK_SECONDS;
        return attendee.station.stoppedAt < at + Timing.FINAL_AT_LATEST
                || (!dividedAt.subSet(at - SLACK_SECONDS, until).isEmpty()
                        && attendee.waits
                                .subMap(attendee.waits.floorKey(Math.max(0, at - SLACK_SECONDS)), until)
                                .containsValue(true));
    }

    /** It died, or gave up after a minute alone, or says that it waits, and those who could end that are not there. */
    private void checkWhyItHasNoChampion(Club.Attendee attendee) {
        Station station = attendee.station;
        if (attendee.knowsTheEnd() || station.crashed || (!station.isRunning() && station.failure == null)) {
            assertThat(station.failure).as("the failure of %s", station).isNull();
        } else if (station.failure != null) {
            assertThat(station.failure).startsWith("lost touch");
            assertThat(companyAt
                            .get(station)
                            .subSet(
                                    station.stoppedAt - Timing.SEAT_KEPT + SLACK_SECONDS,
                                    station.stoppedAt - Timing.MEMBER_GONE))
                    .as("when %s had company", station)
                    .isEmpty();
        } else if (attendee.overview != null) {
            assertThat(attendee.overview.progress() == null
                            || attendee.overview.progress().waits())
                    .as("the board shows no draw, or says that it waits")
                    .isTrue();
            assertThat(!dividedAt.isEmpty() || club.attendees.stream().noneMatch(Club.Attendee::knowsTheEnd))
                    .as("the board has a reason to miss the end")
                    .isTrue();
        } else {
            assertThat(attendee.progress.waits())
                    .as("%s says that it waits", station)
                    .isTrue();
            checkThereIsNoMajority(attendee.progress.draw());
        }
    }

    private void checkThereIsNoMajority(Draw draw) {
        List<Station> in = draw.tournament().entrants().stream()
                .filter(entrant ->
                        !entrant.isHouse() && draw.nextOf(entrant.name()).isPresent())
                .map(entrant -> lan.station(entrant.name()))
                .filter(station -> !wasHeardToQuit(station))
                .toList();
        long counted = in.stream()
                .filter(station ->
                        station.isRunning() && !lastEntries.get(station).isBack())
                .count();
        boolean isTied = in.size() == 2 * counted
                && (in.isEmpty() || !lan.station(Club.ORGANISER).isRunning());
        assertThat(2 * counted < in.size() || isTied)
                .as("%d of %s are no majority", counted, in)
                .isTrue();
    }

    private boolean wasHeardToQuit(Station station) {
        return Double.isFinite(station.stoppedAt)
                && !station.crashed
                && station.failure == null
                && dividedAt
                        .subSet(station.stoppedAt - SLACK_SECONDS, station.stoppedAt + 1)
                        .isEmpty();
    }

    private static Optional<Fixture> fixtureOn(Id court, TournamentProgress progress) {
        return progress.draw().fixtures().stream()
                .filter(fixture -> fixture.courtIn(progress.id()).equals(court))
                .findFirst();
    }

    private static String gist(Fixture fixture) {
        return fixture.players() + " won by " + fixture.winner();
    }
}
