package squash.view.scene.court;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Colour;
import squash.sim.rules.Setup;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.Contrast;

class ShowCourtTest {
    /** About the colour of the boards. */
    private static final int FLOOR = 0xE8C795;

    @ParameterizedTest
    @EnumSource
    void everyBallOrItsOutlineStandsOutFromTheWallsAndTheFloor(Colour ball) {
        for (int behind : List.of(GlassCourt.WALL, FLOOR, CourtMeshes.NIGHT)) {
            assertThat(Math.max(Contrast.of(Colours.of(ball), behind), Contrast.of(Colours.outline(ball), behind)))
                    .as("against %06X", behind)
                    .isGreaterThan(1.9);
        }
    }

    @Test
    void theUsualBallStandsOutFromTheFrontWallWithoutItsOutline() {
        assertThat(Contrast.of(Colours.of(Colour.YELLOW), GlassCourt.WALL)).isGreaterThan(5);
    }

    @Test
    void theScoreboardHasTheRealScore() {
        var court = new OfflineCourt(Setup.match(3, 2, Setup.Bounce.LIVELY), 1);
        court.addBall();
        court.addBot("Ann", 5);
        court.addBot("Bob", 1);
        court.runUntil(
                () -> court.board().seats().stream().anyMatch(seat -> seat.games() == 1 && seat.points() == 2), 600);

        assertThat(ArenaScoreboard.entries(court.snapshot()))
                .hasSize(2)
                .contains(new ArenaScoreboard.Entry("Ann", Colour.RED, 1, 2));
    }
}
