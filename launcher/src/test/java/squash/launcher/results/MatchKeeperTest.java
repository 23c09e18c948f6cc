package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.MatchResult;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.rules.Withdrawal;

class MatchKeeperTest {
    private static final Id ANN = new Id(1);
    private static final Id BOB = new Id(2);
    private static final Id CAT = new Id(3);
    private static final Id DAN = new Id(4);
    private static final CourtTime NOW = CourtTime.ofSeconds(9);

    @Test
    void yourOwnMatchesAreSavedOnceTheirPlayersAgreeOnHowTheyEnded(@TempDir Path folder) throws IOException {
        var file = new ResultsFile(folder.resolve("results.csv"));
        try (var keeper = new MatchKeeper(() -> file, Assertions::fail)) {
            Consumer<Event> ann = keeper.observer();
            ann.accept(new CourtEvent.Ready(
                    NOW, ANN, "player", new Id(9), "court", Colour.RED, Setup.match(2, 1, Setup.Bounce.PRO)));
            List<String> names = List.of("Ann", "Bob", "Cat", "Dan");
            for (Id id : List.of(ANN, BOB, CAT, DAN)) {
                ann.accept(new CourtEvent.Joined(NOW, id, Part.PERSON, names.get(id.value() - 1), Colour.RED));
            }

            begin(ann, 1);
            ann.accept(point(1, BOB, ANN, 1));
            ann.accept(point(2, BOB, ANN, 2));
            ann.accept(new Event.Agreed(ANN, new MatchResult(CourtTime.ofSeconds(1), 1)));
            begin(ann, 2);
            ann.accept(point(3, BOB, CAT, 1));
            ann.accept(point(4, BOB, CAT, 2));
            begin(ann, 3);
            ann.accept(point(5, CAT, ANN, 1));
            ann.accept(point(6, CAT, ANN, 2));
            begin(ann, 4);
            ann.accept(point(7, DAN, ANN, 1));
            ann.accept(new Event.Agreed(ANN, new MatchResult(CourtTime.ofSeconds(4), 2)));
            List<Seat> score = List.of(new Seat(DAN, 1, 0, 1), new Seat(ANN, 0, 0, 2));
            ann.accept(new CourtEvent.Walkover(
                    NOW, new Withdrawal(NOW, DAN, Withdrawal.Reason.QUIT, score, Withdrawal.Outcome.WALKOVER)));

            assertThat(keeper.last().orElseThrow().namesOf(1)).isEqualTo("Cat");
        }

        assertThat(file.records(Assertions::fail))
                .containsExactly(new OpponentRecord("Ann", "Bob", 0, 0, 1), new OpponentRecord("Ann", "Dan", 0, 1, 0));
        assertThat(file.path()).content().contains("[0-2]", "[0-1] walkover");
    }

    @Test
    void aResultThatNoDiskTakesIsKeptForTheNextTry(@TempDir Path folder) throws IOException {
        var nowhere = new ResultsFile(Files.createFile(folder.resolve("plain")).resolve("results.csv"));
        var file = new ResultsFile(folder.resolve("results.csv"));
        var complaints = new ArrayList<String>();

        try (var keeper =
                new MatchKeeper(List.of(nowhere, file, nowhere, nowhere).iterator()::next, complaints::add)) {
            for (int court = 1; court <= 3; court++) {
                HouseBotsTest.beat(
                        "Bot " + court, new Id(court), Setup.match(1, 1, Setup.Bounce.LIVELY), keeper.observer());
            }
        }

        assertThat(file.records(Assertions::fail))
                .extracting(OpponentRecord::opponent)
                .containsExactly("Bot 1", "Bot 2");
        assertThat(complaints).first().asString().contains("cannot write", "kept for another try");
        assertThat(complaints).last().asString().contains("not saved", "ann,,Bot 3,,won");
    }

    private static void begin(Consumer<Event> observer, int second) {
        var config = new CourtConfig(
                "court", Setup.match(2, 1, Setup.Bounce.PRO), 0, 0, 0, 1, BotStyle.ALL_ROUNDER, false, false);
        var board = new Board(
                Board.Phase.PLAY,
                List.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                0,
                NOW,
                null,
                null,
                null,
                null,
                List.of(),
                CourtTime.ofSeconds(second));
        observer.accept(
                new Event.StateChanged(CourtState.empty(config, new Id(7)).withBoard(board)));
    }

    /** The second point wins the match. */
    private static CourtEvent point(int number, Id winner, Id loser, int points) {
        return new CourtEvent.Called(
                NOW,
                new Call(
                        number,
                        new Id(8),
                        number,
                        new Verdict(NOW, Why.NOT_UP, winner, null),
                        List.of(new Seat(winner, points, points / 2, 1), new Seat(loser, 0, 0, 2)),
                        points == 2 ? Set.of(Call.Remark.GAME, Call.Remark.MATCH) : Set.of()));
    }
}
