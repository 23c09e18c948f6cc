package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Setup;

/** A result says that it had a handicap, wherever it is told. */
final class HandicapResultTest {
    private static final PlayerStats NORTH = player(1, "north");
    private static final PlayerStats SOUTH = player(2, "south");
    private static final MatchStats MATCH = new MatchStats(
            new Id(9),
            "hall",
            Setup.match(11, 2, Setup.Bounce.LIVELY).withHandicap(true),
            CourtTime.ofSeconds(60),
            List.of(NORTH, SOUTH),
            List.of(new MatchStats.Game(11, 4), new MatchStats.Game(9, 11), new MatchStats.Game(11, 8)),
            List.of(new MatchStats.Game(0, 0), new MatchStats.Game(0, 6), new MatchStats.Game(0, 5)),
            43,
            9,
            1,
            0,
            true);

    @Test
    void eachPlayersRowHasTheStartsFromTheirSide() {
        var when = LocalDateTime.of(2026, 3, 4, 19, 30);

        assertThat(ResultRow.of(MATCH, SOUTH, when).cell("handicap")).isEqualTo("[0] [+6] [+5]");
        assertThat(ResultRow.of(MATCH, NORTH, when).cell("handicap")).isEqualTo("[0] [-6] [-5]");
    }

    @Test
    void soHasTheReport() {
        assertThat(ReportText.of(MATCH)).contains("Handicap: south started game 2 on 6, game 3 on 5.");
        assertThat(ReportJson.of(MATCH).toString()).contains("\"handicap\":[[0,0],[0,6],[0,5]]");
    }

    private static PlayerStats player(int side, String name) {
        return new PlayerStats(
                new Id(side), name, Colour.RED, false, 0, side, false, 30, 3 - side, 50, 6, 3, 25, 312, 41, List.of());
    }
}
