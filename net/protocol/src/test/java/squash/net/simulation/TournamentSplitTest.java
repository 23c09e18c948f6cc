package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.bot.BotStyle;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.TournamentSetup;

/** Promise 8 in a tournament: only a majority decides, and everyone else waits. */
final class TournamentSplitTest {
    private final SimulatedLan lan = SimulatedLan.seeded(3);
    private final Club club = new Club(lan);

    @Test
    void aWindowThatIsCutOffSaysThatItWaitsAndThenLearnsTheResults() {
        Club.Attendee organiser = knockout(3, 30);
        Club.Attendee ann = club.withAWindow("ann");
        club.withEntrants("bob", "cat").firstMatch();

        lan.cutOff("ann");
        lan.run(75);

        assertThat(ann.progress.waits()).isTrue();
        assertThat(ann.results).isEmpty();
        lan.heal();
        lan.run(6);
        assertThat(club.steward()).contains(organiser);
        assertThat(ann.progress.waits()).isFalse();
        assertThat(ann.tournament()).isEqualTo(organiser.tournament());
        assertThat(ann.results).noneMatch(fixture -> fixture.winner().equals("ann"));
    }

    @Test
    void oneWithNoWindowThatIsStillAloneAfterAMinuteSaysSoAndEnds() {
        knockout(3, 30);
        club.withEntrants("ann", "bob", "cat").firstMatch();
        Club.Attendee ann = club.attendee("ann");

        lan.cutOff("ann");

        assertThat(lan.runUntil("ann ends", 70, () -> !ann.station.isRunning())).isBetween(59.0, 61.0);
        assertThat(ann.station.failure).startsWith("lost touch with every other entrant");
        assertThat(ann.results).isEmpty();
    }

    @Test
    void anOrganiserWhoSleepsThroughTheEndNamesNoChampionAndTheBoardKeepsTheTrueOne() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 1), 0);
        Club.Attendee board = club.board();
        club.withEntrants("ann", "bob", "cat");
        club.firstMatch();

        organiser.station.suspend(200);
        lan.run(199);
        assertThat(club.running()).containsExactly(organiser, board);
        for (int second = 0; second < 75; second++) {
            lan.run(1);
            assertThat(board.progress.draw().fixtures())
                    .isEqualTo(club.attendee("ann").progress.draw().fixtures());
        }

        assertThat(organiser.results).isEmpty();
        assertThat(organiser.station.failure).startsWith("lost touch with every entrant");
    }

    @Test
    void anOrganiserThatHearsNobodyLetsNoHouseBotWin() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 1), 2);
        club.withEntrants("ann").firstMatch();

        lan.cutOff("ann");
        lan.run(70);

        assertThat(organiser.results).isEmpty();
        assertThat(organiser.station.failure).startsWith("lost touch");
    }

    @Test
    void twoWhoPlayOnThroughASplitFinishTheirMatchWhenItHeals() {
        Club.Attendee organiser = knockout(4, 30);
        Fixture match = club.withEntrants("ann", "bob", "cat", "dan").firstMatch();

        lan.cutOff(match.first(), match.second());
        lan.run(66);
        lan.heal();
        club.runToTheEnd();

        assertThat(organiser.results).hasSize(3).noneMatch(Fixture::isWalkover);
        assertThat(lan.station(match.first()).stored.get(0).match().complete()).isTrue();
    }

    @Test
    void aMinorityFinishesItsMatchAndTellsAndStoresItOnlyWhenItHeals() {
        knockout(4, 2);
        Fixture match = club.withEntrants("ann", "bob", "cat", "dan").firstMatch();
        Club.Attendee player = club.attendee(match.first());

        lan.cutOff(match.first(), match.second());
        lan.run(120);

        assertThat(player.station.calls()).anyMatch(call -> call.remarks().contains(Call.Remark.MATCH));
        assertThat(player.results).isEmpty();
        assertThat(player.station.stored).isEmpty();
        assertThat(club.attendee(Club.ORGANISER).results)
                .as("the organiser's half")
                .hasSize(1);
        lan.heal();
        club.runToTheEnd();
        assertThat(player.results).hasSize(3).noneMatch(Fixture::isWalkover);
        assertThat(player.station.stored).isNotEmpty();
    }

    @Test
    void twoWhoFallSilentTogetherAreWaitedForTenMinutes() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.ROUND_ROBIN, 5, 1), 0);
        Fixture match = club.withEntrants("ann", "bob", "cat", "dan", "eve").firstMatch();

        match.players().forEach(lan::crash);

        assertThat(lan.runUntil("their match is decided", 700, () -> organiser.results.stream()
                        .anyMatch(match::isThatOf)))
                .isBetween(598.0, 602.0);
    }

    @Test
    void aMatchThatBothPlayersLeftGoesOnAtItsScoreEvenUnderAnotherSteward() {
        club.organise(
                new TournamentSetup(
                        "cup",
                        TournamentSetup.Format.KNOCKOUT,
                        3,
                        3,
                        2,
                        1,
                        BotStyle.ALL_ROUNDER,
                        7,
                        Setup.Bounce.LIVELY,
                        false,
                        false),
                0);
        Fixture match = club.withEntrants("ann", "bob", "cat").firstMatch();
        Station first = lan.station(match.first());
        lan.runUntil("the second game is on", 200, () -> first.calls().stream()
                .anyMatch(call ->
                        gamesAndPoints(call).get(0) == 1 && !call.remarks().contains(Call.Remark.GAME)));
        lan.run(0.5);
        Call last = first.calls().get(first.calls().size() - 1);
        List<Integer> before = scoreOf(first, last);

        match.players().forEach(lan::crash);
        lan.crash(Club.ORGANISER);
        lan.run(20);
        club.withEntrants(match.first(), match.second());
        Station again = lan.station(match.first());
        lan.runUntil("it goes on", 30, () -> !again.calls().isEmpty());

        Call next = again.calls().get(0);
        int won = again.id().equals(next.verdict().winner()) ? 1 : 0;
        assertThat(gamesAndPoints(next)).containsExactly(1, gamesAndPoints(last).get(1) + 1);
        assertThat(scoreOf(again, next)).containsExactly(before.get(0), before.get(1) + won);
        club.runToTheEnd();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWalkoverIsStoredByItsWinner(boolean quits) {
        knockout(3, 11);
        Fixture match = club.withEntrants("ann", "bob", "cat").firstMatch();
        Station stayer = lan.station(match.first());
        lan.runCalls(match.first(), 1);

        if (quits) {
            lan.quit(match.second());
        } else {
            lan.crash(match.second());
        }
        lan.run(63);

        assertThat(stayer.stored)
                .singleElement()
                .matches(row -> row.isWon() && row.match().isWalkover());
    }

    @Test
    void anOrganiserThatComesLaterCannotCrownOneWhoWasCutOffFromTheEnd() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 2), 0);
        Stream.of("ann", "bob", "cat").forEach(club::withAWindow);
        Fixture semi = club.firstMatch();
        lan.runUntil("the final is due", 200, () -> !organiser.results.isEmpty());
        Club.Attendee stale = club.attendee(organiser.results.get(0).winner());
        lan.run(1);
        lan.cutOff(stale.station.name);
        lan.runUntil("it is over", 100, organiser::knowsTheEnd);
        lan.run(2);
        lan.running().stream().filter(station -> station != stale.station).forEach(station -> lan.quit(station.name));
        lan.heal();

        Club.Attendee next = knockout(3, 2);
        lan.run(200);

        assertThat(next.progress.id()).isEqualTo(stale.progress.id());
        assertThat(stale.results).singleElement().matches(semi::isThatOf);
        assertThat(stale.progress.waits()).isTrue();
    }

    /** The others had a result before, so that their steward stays. */
    @Test
    void aResultOfWhoseMajorityOneIsLeftIsTakenOnItsWordAndTheTournamentEnds() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.ROUND_ROBIN, 5, 2), 0);
        List<String> names = List.of("ann", "bob", "cat", "dan", "eve");
        names.forEach(club::withAWindow);
        lan.runUntil("the first round is over", 300, () -> organiser.results.size() >= 2);
        lan.run(5);
        Fixture match = organiser.progress.draw().due().get(0);
        String holder = names.stream()
                .filter(name -> organiser.progress.draw().due().stream().noneMatch(due -> due.has(name)))
                .findFirst()
                .orElseThrow();

        lan.cutOff(match.first(), match.second(), holder);
        lan.runUntil("it is agreed", 50, () -> club.attendee(match.first()).results.stream()
                .anyMatch(match::isThatOf));
        match.players().forEach(lan::crash);
        lan.heal();
        club.runToTheEnd();

        assertThat(organiser.results).containsAll(club.attendee(match.first()).results);
    }

    /** Around the minute after which a walkover is due, with the result of a house bot's match in the balance. */
    @Test
    @Tag("full")
    void noLengthOfSplitGivesTwoResults() {
        IntStream.range(0, 80).parallel().forEach(step -> {
            var own = new Club(SimulatedLan.seeded(step).losing(step % 2 * 0.2));
            var promises = new TournamentPromises(own);
            own.organise(Club.terms(TournamentSetup.Format.ROUND_ROBIN, 4, 2), 1);
            Stream.of("ann", "bob", "cat").forEach(own::withAWindow);
            own.firstMatch();
            own.lan.cutOff(List.of("ann", "bob", "cat").get(step % 3));
            own.lan.run(58.5 + step * 0.03);
            own.lan.heal();
            own.runToTheEnd();
            own.lan.run(5);
            promises.check();
        });
    }

    private Club.Attendee knockout(int players, int points) {
        return club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, players, points), 0);
    }

    private static List<Integer> gamesAndPoints(Call call) {
        return List.of(
                call.score().stream().mapToInt(Seat::games).sum(),
                call.score().stream().mapToInt(Seat::points).sum());
    }

    private static List<Integer> scoreOf(Station player, Call call) {
        Seat own = Seat.sideOf(call.score(), player.id()).get(0);
        return List.of(own.games(), own.points());
    }
}
