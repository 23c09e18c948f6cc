package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.sim.bot.Contest.Player.level;

import java.util.ArrayList;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** The goals of the game on small samples. {@link Figures} measures them on large ones. */
class BotsTest {
    @Test
    @Tag("full")
    void theBestBotsPlayLikeSquashPlayers() {
        Contest contest = new Contest(Setup.Bounce.PRO, 1, level(5), level(5)).playRallies(1500);

        assertThat(contest.shotsPerRally()).isBetween(12.0, 19.0);
        assertThat(contest.secondsBetweenShots()).isBetween(1.2, 1.4);
        assertThat(Shot.values()).allMatch(shot -> contest.shareOf(shot) > 0.05);
        assertThat(contest.shareOfShots(Contest.Played::volley)).isBetween(0.15, 0.3);
        assertThat(contest.shareEnding(Why.NOT_UP)).isBetween(0.65, 0.85);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    @Tag("full")
    void eachLevelBeatsTheOneBelow(int skill) {
        Contest contest = new Contest(Setup.Bounce.PRO, 1, level(skill), level(skill - 1)).playGames(12);

        assertThat(contest.shareOfGamesToFirst()).isGreaterThanOrEqualTo(0.65);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 6})
    void arcadeBotsKeepARallyGoingOnACourtOfAnySize(int walls) {
        assertThat(ArcadeRun.SIZES)
                .allMatch(size -> new ArcadeRun(walls, size, Racket.REAL_CM).shareOfLongRallies(4) >= 0.75);
    }

    @Test
    void aCrowdOfArcadeBotsLeavesEachBallToOneOfThem() {
        var court = new OfflineCourt(Setup.arcade(6, Size.REGULATION), 1);
        var strikers = new ArrayList<Id>();
        IntStream.range(0, 8).forEach(bot -> court.addBot("bot", 3));
        court.addBall();
        court.onStrike(rally -> strikers.add(rally.stroke().by()));

        court.run(60);

        int points = court.board().seats().stream().mapToInt(Seat::points).sum();
        assertThat(points).isGreaterThan(40);
        assertThat(strikers).hasSizeLessThan(2 * points);
        assertThat(Set.copyOf(strikers)).hasSizeGreaterThan(4);
    }

    @Test
    void theSameSeedPlaysTheSameGame() {
        assertThat(new Contest(1, level(3), level(3)).playRallies(5).secondsBetweenShots())
                .isEqualTo(new Contest(1, level(3), level(3)).playRallies(5).secondsBetweenShots());
    }
}
