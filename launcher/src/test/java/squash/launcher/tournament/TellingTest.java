package squash.launcher.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.Commands;
import squash.launcher.console.Json;
import squash.launcher.console.Terminal;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.net.wire.message.Announce;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** What entrants and boards are told of a tournament. */
class TellingTest {
    private static final Id ID = new Id(9);
    private static final Tournament OPEN = Tournament.open(
            new TournamentSetup(
                    "cup",
                    TournamentSetup.Format.KNOCKOUT,
                    3,
                    11,
                    2,
                    3,
                    BotStyle.ALL_ROUNDER,
                    1,
                    Setup.Bounce.LIVELY,
                    false,
                    false),
            3);

    private final Fixture semi = Draw.of(OPEN.start()).due().get(0);
    private final String bye = Draw.of(OPEN.start()).fixtures().get(0).first();
    private final Tournament half = OPEN.start().with(semi, new Score(1, 2, 25, 30, false));
    private final Tournament whole = half.with(Draw.of(half).due().get(0), Score.walkoverTo(true, OPEN.terms()));
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(out, out);

    @Test
    void anEntrantSeesWhomTheyPlayNext() {
        assertThat(EntrantStatus.of(bye, progress(OPEN.start())))
                .isEqualTo("Next for you: the winner of " + semi.first() + " v " + semi.second() + " (final)");
        assertThat(EntrantStatus.of(bye, progress(half))).isEqualTo("Final against " + semi.second());
        assertThat(EntrantStatus.of(semi.first(), progress(half))).isEqualTo("You are out");
        assertThat(EntrantStatus.of(semi.first(), progress(whole)))
                .isEqualTo(bye + " is the champion of cup. You are number 3 of 3.");
    }

    @Test
    void bothPlayersAreToldOfAWalkoverUntilTheirNextResult() {
        Tournament given = OPEN.start().with(semi, Score.walkoverTo(false, OPEN.terms()));
        Tournament played = given.with(Draw.of(given).due().get(0), new Score(0, 2, 9, 22, false));

        assertThat(EntrantStatus.of(semi.second(), progress(given)))
                .isEqualTo("You beat " + semi.first() + " by a walkover. Final against " + bye);
        assertThat(EntrantStatus.of(bye, progress(given))).isEqualTo("Final against " + semi.second());
        assertThat(EntrantStatus.of(semi.second(), progress(played))).isEqualTo("You are the champion of cup!");
        assertThat(EntrantStatus.of(bye, progress(whole)))
                .isEqualTo("You beat " + semi.second() + " by a walkover. You are the champion of cup!");
        assertThat(EntrantStatus.of(semi.second(), progress(whole)))
                .isEqualTo("%s beat you by a walkover. %1$s is the champion of cup. You are number 2 of 3.", bye);
    }

    @Test
    void anEntrantSeesHowLongTheirOpponentHasToComeBack() {
        assertThat(EntrantStatus.of(bye, without(semi.second(), 42, half, false)))
                .isEqualTo(semi.second() + " has gone: 42 s to come back");
        assertThat(EntrantStatus.of(bye, without(semi.first(), 42, half, false)))
                .isEqualTo("Final against " + semi.second());
    }

    @Test
    void aResultSaysThatItHadAHandicap() {
        var terms = new TournamentSetup(
                "cup",
                TournamentSetup.Format.KNOCKOUT,
                3,
                11,
                2,
                3,
                BotStyle.ALL_ROUNDER,
                1,
                Setup.Bounce.PRO,
                true,
                false);
        Fixture played = Draw.of(half).decided().get(0);

        assertThat(terms.matchSetup()).matches(match -> match.handicap() && match.bounce() == Setup.Bounce.PRO);
        assertThat(TournamentPrinter.sentenceOf(played, terms)).endsWith("2-1, with a handicap");
        assertThat(TournamentPrinter.resultOf(played, terms, new Json()).toString())
                .endsWith("\"handicap\":true}");
    }

    @Test
    void anEntrantAndABoardThatCannotTellSayThatTheyWait() {
        var waiting = without(semi.second(), 0, half, true);
        var board = new BoardPrinter(terminal, false);

        Stream.of(waiting, waiting)
                .forEach(progress -> board.print(new BoardWatcher.Overview(progress, List.of(), List.of())));

        assertThat(EntrantStatus.of(bye, waiting)).isEqualTo(TournamentProgress.WAITING);
        assertThat(lines()).containsOnlyOnce(TournamentProgress.WAITING);
    }

    @Test
    void eachResultAndTheChampionArePrintedOnce() {
        var news = new TournamentPrinter(terminal, true);

        Stream.of(half, half, whole, whole).map(TellingTest::progress).forEach(news::tell);

        assertThat(lines().skip(1)
                        .map(line -> line.replaceFirst("\"t\":[^,]*,", "").replace('"', '\'')))
                .containsExactly(
                        "{'event':'result','round':1,'players':['%s','%s'],'winner':'%2$s','games':[1,2],"
                                        .formatted(semi.first(), semi.second())
                                + "'points':[25,30],'walkover':false}",
                        "{'event':'result','round':2,'players':['%s','%s'],'winner':'%1$s','games':[0,0],"
                                        .formatted(bye, semi.second())
                                + "'points':[0,0],'walkover':true}",
                        "{'event':'champion','name':'%1$s','standings':['%s','%s','%s']}"
                                .formatted(bye, semi.second(), semi.first()));
    }

    @Test
    void theTextBoardPrintsOnlyTheScoresThatChange() {
        var board = new BoardPrinter(terminal, false);

        for (int points : new int[] {3, 3, 4}) {
            var ann = new Announce.Player("ann", Colour.RED, false, points, 1, 0, 0);
            var court = new BoardWatcher.Court(ID, "hall", OPEN.terms().matchSetup(), false, List.of(ann), 0);
            board.print(new BoardWatcher.Overview(null, List.of(court), List.of()));
        }

        assertThat(lines()).containsExactly("hall: ann 3 (1 game)", "hall: ann 4 (1 game)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | cup (private): 3 entrants            | hall (private): 2 players
            true  | "locked":[{"name":"cup","entrants":3}] | "locked":true,"playing":2,"players":[]
            """)
    void withoutThePassphraseABoardSaysHowManyPlay(boolean json, String ofTheTournament, String ofTheCourt) {
        var court = new BoardWatcher.Court(ID, "hall", OPEN.terms().matchSetup(), true, List.of(), 2);

        new BoardPrinter(terminal, json)
                .print(new BoardWatcher.Overview(null, List.of(court), List.of(TournamentReport.Cover.of(OPEN))));

        assertThat(lines().collect(Collectors.joining())).containsIgnoringWhitespaces(ofTheTournament, ofTheCourt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tournament --text --players 2           | --players must be a whole number from 3 to 16
            tournament --text --format swiss        | --format must be knockout or round-robin
            tournament --text --players 4 --bots 5  | --players counts the bots too
            bot --tournament cup --court hall       | --court does not go with --tournament
            play --tournament cup --points 3        | --points does not go with --tournament
            """)
    void aWrongLineNamesItsFault(String line, String fault) {
        assertThat(Commands.run(List.of(line.split(" ")), terminal)).isEqualTo(2);
        assertThat(lines()).singleElement().asString().contains(fault);
    }

    private Stream<String> lines() {
        return out.toString(StandardCharsets.UTF_8).lines();
    }

    private static TournamentProgress progress(Tournament tournament) {
        return TournamentProgress.of(ID, tournament);
    }

    private static TournamentProgress without(String gone, int seconds, Tournament tournament, boolean waits) {
        var absence = new Absence(tournament.names().indexOf(gone), Absence.Reason.GONE, seconds);
        return new TournamentProgress(ID, Draw.of(tournament), Id.NOBODY, List.of(absence), waits, Map.of());
    }

    @Test
    void theRoomIsToldWhoIsNextAndWhereAndWhoIsAwaited() {
        Tournament cup = Tournament.open(OPEN.terms(), 0)
                .withEntrants(List.of(person("south", 1), person("north", 1), person("east", 1), person("west", 2)))
                .start();
        Function<List<String>, String> next = two -> Announcements.next(
                new Fixture(
                        0,
                        Fixture.Section.MAIN,
                        1,
                        two.get(0),
                        two.get(1),
                        Fixture.State.DUE,
                        null,
                        new Fixture.Pairing(0, 0, 0),
                        -1),
                cup);
        var slow = new TournamentProgress(
                ID,
                Draw.of(half),
                ID,
                List.of(new Absence(half.names().indexOf(bye), Absence.Reason.AWAITED, 0)),
                false,
                Map.of());

        assertThat(next.apply(List.of("north", "east"))).isEqualTo("Next: north and east, on south's laptop");
        assertThat(next.apply(List.of("north", "west"))).isEqualTo("Next: north (on south's laptop) and west");
        assertThat(Announcements.of(slow))
                .containsExactly("Waiting for " + bye + " to press Ready", "Next: " + bye + " and " + semi.second());
    }

    @Test
    void aResultThatIsUndoneIsToldAndSoIsItsReplayThoughTheSameOneWins() throws Orders.Refused {
        var news = new TournamentPrinter(terminal, true);
        Tournament undone = new Orders(Draw.of(half), begun -> false).after(OrderLine.read("UNDO  " + semi.first()));
        Tournament again = undone.with(Draw.of(undone).due().get(0), new Score(1, 2, 25, 30, false));

        Stream.of(half, undone, undone, again).map(TellingTest::progress).forEach(news::tell);

        assertThat(lines().skip(2))
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"undone\"", "\"round\":1,\"players\":[\"" + semi.first()),
                        line -> assertThat(line).contains("\"result\""));
    }

    @Test
    void theRoomIsToldOfAPlaceThatMayMove() throws Orders.Refused {
        Tournament cup = Tournament.open(OPEN.terms(), 0)
                .withEntrants(List.of(person("south", 1), person("north", 2), person("east", 3)))
                .start();

        assertThat(Announcements.of(
                        progress(new Orders(Draw.of(cup), begun -> false).after(OrderLine.read("move east")))))
                .containsExactly("east may enter from another machine");
    }

    @Test
    void aMatchOfOneGameIsToldInPoints() {
        var terms = new TournamentSetup(
                "cup",
                TournamentSetup.Format.KNOCKOUT,
                3,
                11,
                1,
                3,
                BotStyle.ALL_ROUNDER,
                1,
                Setup.Bounce.PRO,
                false,
                false);

        assertThat(TournamentPrinter.sentenceOf(
                        Draw.of(OPEN.start().with(semi, new Score(0, 1, 7, 11, false)))
                                .decided()
                                .get(0),
                        terms))
                .endsWith(" 11-7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stop                                    | there is no order "stop", only start, pause
            pause now                               | nothing follows "pause"
            award                                   | needs an entrant's name
            rename ann bob                          | rename OLD = NEW
            rename ann = abcdefghijklmnopqrstuvwxyz | at most 24 bytes
            seed ann = first                        | a seed is a number
            """)
    void aWrongOrderGetsTheReason(String line, String reason) {
        assertThatThrownBy(() -> OrderLine.read(line)).hasMessageContaining(reason);
    }

    private static Entrant person(String name, int window) {
        return new Entrant(name, RosterPlayer.Kind.PERSON, new Id(window));
    }
}
