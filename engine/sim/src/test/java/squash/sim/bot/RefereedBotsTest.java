package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** The goals for bots before a referee, on small samples. {@link Figures} measures them on large ones. */
@Tag("full")
class RefereedBotsTest {
    @Test
    void theBestBotsNeedADecisionNowAndThen() {
        RefereedRun run = RefereedRun.singles(Setup.Bounce.PRO, 5, UnaryOperator.identity())
                .playRallies(120);

        assertThat(run.shareDecided()).isBetween(0.02, 0.2);
    }

    @Test
    void blockingGivesStrokesAway() {
        RefereedRun run = RefereedRun.singles(Setup.Bounce.PRO, 5, Blocker::new).playGames(4);

        assertThat(run.shareOfGamesToFirst()).isLessThan(0.5);
        assertThat(run.decisions()).extracting(Decision::finding).contains(Finding.NO_EFFORT);
    }

    @Test
    void fishingGetsNoLets() {
        RefereedRun run = RefereedRun.singles(Setup.Bounce.PRO, 5, Fisher::new).playGames(4);

        assertThat(run.shareOfGamesToFirst()).isLessThan(0.5);
        assertThat(run.shareEnding(Why.NO_LET)).isGreaterThan(run.shareEnding(Why.STROKE));
    }

    @Test
    void inDoublesOnlyALackOfEffortGivesAStroke() {
        RefereedRun run =
                new RefereedRun(Setup.doubles(11, 1, Setup.Bounce.PRO), 3, UnaryOperator.identity()).playRallies(150);

        assertThat(run.decisions())
                .extracting(Decision::finding)
                .isNotEmpty()
                .allMatch(finding -> finding.outcome() != Finding.Outcome.STROKE || finding == Finding.NO_EFFORT);
    }
}
