package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.sim.bot.Contest.Player.level;
import static squash.sim.bot.Contest.Player.model;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.bot.ModelPlayer.Rank;
import squash.sim.player.Shot;

/** That skill pays, on small samples. {@link SkillFigures} and {@link StyleFigures} measure it on large ones. */
class SkillTest {
    @Test
    void ralliesEndBetweenTwoWhoOnlyHold() {
        Contest contest = new Contest(1, model(Rank.HOLDS), model(Rank.HOLDS)).playGames(2);

        assertThat(contest.shotsPerRally()).isBetween(6.0, 15.0);
        assertThat(contest.shotsAt(1)).isLessThan(40);
    }

    @ParameterizedTest
    @CsvSource({"RECOVERS, HOLDS", "AIMS, RECOVERS", "TIMES, AIMS", "CHOOSES, TIMES"})
    @Tag("full")
    void eachSkillBeatsThoseBefore(Rank more, Rank less) {
        assertThat(new Contest(1, model(more), model(less)).playGames(12).shareOfGamesToFirst())
                .isGreaterThanOrEqualTo(0.75);
    }

    @Test
    @Tag("full")
    void holdingIsEnoughForLevelOneAndNotForLevelThree() {
        Contest easy = new Contest(1, model(Rank.HOLDS), level(1)).playGames(40);

        assertThat(easy.shareOfEarlyBallsReturned()).isGreaterThanOrEqualTo(0.9);
        assertThat(easy.shareOfGamesToFirst()).isBetween(0.5, 0.85);
        assertThat(new Contest(1, model(Rank.HOLDS), level(3)).playGames(5).shareOfGamesToFirst())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"DRIVE, straight, 0", "DRIVE, across, 0", "DRIVE, straight, -1", "DROP, straight, 0", "LOB, across, 0"})
    @Tag("full")
    void levelThreeWaitsForAHabit(Shot shot, String side, int depth) {
        var habit = new SkillFigures.Habit(shot, side, depth, true);

        assertThat(new Contest(1, habit, level(3)).playRallies(100).shareOfRalliesToFirst())
                .isLessThan(0.43);
    }

    @Test
    @Tag("full")
    void aHandicapEvensOutAnEvening() {
        assertThat(SkillFigures.weakersShare(false, 2)).isZero();
        assertThat(SkillFigures.weakersShare(true, 60)).isBetween(0.35, 0.55);
    }

    @Test
    @Tag("full")
    void twentyRalliesTellTheStylesApart() {
        assertThat(StyleFigures.toldApart(4).values()).allMatch(share -> share >= 0.75);
    }
}
