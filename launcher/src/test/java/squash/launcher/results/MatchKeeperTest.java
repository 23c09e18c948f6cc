package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.net.protocol.Event;
import squash.net.protocol.Observer;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

class MatchKeeperTest {
    private static final Id ANN = new Id(1);
    private static final Id BOB = new Id(2);
    private static final Id CAT = new Id(3);
    private static final Id DAN = new Id(4);
    private static final CourtTime NOW = CourtTime.ZERO;

    @Test
    void yourOwnMatchesAreSavedIfTheyWerePlayedOutOrGivenUp(@TempDir Path folder) throws IOException {
        var file = new ResultsFile(folder.resolve("results.csv"));
        try (var keeper = new MatchKeeper(() -> file, Assertions::fail)) {
            Observer ann = keeper.observer();
            ann.event(new Event.Ready(
                    NOW, ANN, "player", new Id(9), "court", Colour.RED, Setup.match(2, 1, Setup.Bounce.PRO)));
            List<String> names = List.of("Ann", "Bob", "Cat", "Dan");
            for (Id id : List.of(ANN, BOB, CAT, DAN)) {
                ann.event(new Event.Joined(NOW, id, Part.PERSON, names.get(id.value() - 1), Colour.RED));
            }

            ann.event(point(1, BOB, ANN, 1));
            ann.event(point(2, BOB, ANN, 2));
            ann.event(point(3, BOB, CAT, 1));
            ann.event(point(4, BOB, CAT, 2));
            ann.event(point(5, DAN, ANN, 1));
            ann.walkover(List.of(ANN), NOW);

            assertThat(keeper.last().orElseThrow().lastCall()).isEqualTo(4);
        }

        assertThat(file.standings(Assertions::fail))
                .containsExactly(new OpponentRecord("Bob", 0, 0, 1), new OpponentRecord("Dan", 0, 1, 0));
        assertThat(file.path()).content().contains("[0-2]", "[0-1] walkover");
    }

    /** The second point wins the match. */
    private static Event point(int number, Id winner, Id loser, int points) {
        return new Event.Called(
                NOW,
                new Call(
                        number,
                        new Id(8),
                        number,
                        new Verdict(NOW, Why.NOT_UP, winner),
                        List.of(new Seat(winner, points, points / 2), new Seat(loser, 0, 0)),
                        points == 2 ? Set.of(Call.Remark.GAME, Call.Remark.MATCH) : Set.of()));
    }
}
