package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static squash.sim.match.Lines.CM;
import static squash.sim.match.Lines.PRACTICE;
import static squash.sim.match.Lines.assertCall;
import static squash.sim.match.Lines.centimetreAfter;
import static squash.sim.match.Lines.centimetreBefore;
import static squash.sim.match.Lines.first;
import static squash.sim.match.Lines.returned;
import static squash.sim.match.Lines.sides;
import static squash.sim.match.Lines.tuned;
import static squash.sim.match.Lines.y;
import static squash.sim.rules.Practice.ANN;
import static squash.sim.rules.Practice.BOB;

import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.Court;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** The table of calls for a return, row by row, a centimetre to each side of each line. */
class RulingTest {
    @ParameterizedTest
    @CsvSource({"0.47, DOWN", "0.49, NOT_UP", "1.80, NOT_UP", "4.56, NOT_UP", "4.58, OUT"})
    void aReturnMeetsTheFrontWallAboveTheTinAndBelowTheOutLine(double height, Why why) {
        Rally rally = tuned(up -> returned(new Vec3(0, height, 2), new Vec3(0, up, -12)), -1, 3, y(Side.FRONT), height);

        assertCall(rally, why);
    }

    @ParameterizedTest
    @CsvSource({"0.47, DOWN", "0.49, NOT_UP"})
    void aReturnMayGoByWayOfOtherWalls(double height, Why why) {
        Rally rally = tuned(up -> returned(new Vec3(2, 1, 9), new Vec3(12, up, 38)), 8, 14, y(Side.FRONT), height);

        assertThat(sides(rally)).startsWith(Side.BACK, Side.RIGHT, Side.FRONT);
        assertCall(rally, why);
    }

    @Test
    void aBallThatMeetsTheFloorFirstIsDownHoweverHighItThenClimbs() {
        Rally rally = returned(new Vec3(0, 1, 4), new Vec3(0, -15, -15));

        assertThat(sides(rally)).startsWith(Side.FLOOR);
        assertThat(first(rally, Side.FRONT).point().y()).isBetween(0.5, 4.5);
        assertCall(rally, Why.DOWN);
    }

    @ParameterizedTest
    @CsvSource({"LEFT, -1, NOT_UP", "LEFT, 1, OUT", "RIGHT, -1, NOT_UP", "RIGHT, 1, OUT"})
    void theSideLinesSlopeAndCountBeforeTheFrontWallAndAfter(Side wall, int centimetresAbove, Why why) {
        double sign = wall == Side.LEFT ? -1 : 1;
        ToDoubleFunction<Rally> aboveLine = rally -> {
            Vec3 point = first(rally, wall).point();
            return point.y() - (4.57 - 2.44 * point.z() / 9.75);
        };
        DoubleFunction<Rally> boast = up -> returned(new Vec3(2 * sign, 3.4, 6), new Vec3(15 * sign, up, -20));
        DoubleFunction<Rally> cross = up -> returned(new Vec3(0, 3, 1), new Vec3(7 * sign, up, -20));

        assertCall(tuned(boast, -3, 5, aboveLine, centimetresAbove * CM), why);
        assertCall(tuned(cross, 1, 9, aboveLine, centimetresAbove * CM), why);
    }

    @ParameterizedTest
    @CsvSource({"2.12, NOT_UP", "2.14, OUT"})
    void theBackWallHasItsOwnOutLine(double height, Why why) {
        Rally rally = tuned(up -> returned(new Vec3(0, 3, 1), new Vec3(0, up, -40)), 1, 8, y(Side.BACK), height);

        assertCall(rally, why);
    }

    @ParameterizedTest
    @CsvSource({"2.12, NOT_UP", "2.14, OUT"})
    void aBallCanStillGoOutAfterItsFirstBounce(double height, Why why) {
        DoubleFunction<Rally> smash = down -> returned(new Vec3(0, 2.5, 0.3), new Vec3(0, -down, -60));
        Rally rally = tuned(smash, 10, 30, y(Side.BACK), height);

        assertThat(sides(rally)).startsWith(Side.FRONT, Side.FLOOR, Side.BACK);
        assertCall(rally, why);
    }

    @ParameterizedTest
    @CsvSource({"5.63, NOT_UP", "5.65, OUT"})
    void theCeilingIsOut(double topOfBall, Why why) {
        Court roofed = PRACTICE.rules().court();
        var roofless = new Court(
                roofed.size(), roofed.surfaces().subList(0, 2), roofed.drag(), 0, Court.BALL_RADIUS_METRES, null);
        ToDoubleFunction<Rally> peak = rally -> {
            Flight free = Flight.of(roofless, rally.stroke());
            return IntStream.range(0, 2000)
                    .mapToDouble(millis -> free.positionAt(rally.stroke().at().plus(millis / 1000.0))
                                    .y()
                            + 0.02)
                    .max()
                    .orElseThrow();
        };

        assertCall(tuned(up -> returned(new Vec3(0, 3, 1), new Vec3(0, up, -10)), 5, 14, peak, topOfBall), why);
    }

    @Test
    void theReceiverMayStrikeFromTheFrontWallToTheSecondBounceWhateverWallsComeBetween() {
        Rally rally = returned(new Vec3(0, 1, 5), new Vec3(7, 7, -36));
        Impact front = first(rally, Side.FRONT);
        Impact second = rally.flight()
                .firstImpact(impact -> impact.side() == Side.FLOOR
                        && impact.at().isAfter(first(rally, Side.FLOOR).at()))
                .orElseThrow();
        Turn turn = PRACTICE.rules().turn(Board.EMPTY, rally, ANN).orElseThrow();

        assertThat(sides(rally)).contains(Side.RIGHT, Side.BACK);
        assertThat(turn.includes(centimetreBefore(front))).isFalse();
        assertThat(turn.includes(centimetreAfter(front))).isTrue();
        assertThat(turn.includes(centimetreAfter(first(rally, Side.FLOOR)))).isTrue();
        assertThat(turn.includes(centimetreBefore(second))).isTrue();
        assertThat(turn.includes(centimetreAfter(second))).isFalse();
        assertThat(PRACTICE.verdict(rally)).isEqualTo(new Verdict(second.at(), Why.NOT_UP, BOB, null));
    }

    @Test
    void nobodyStrikesOutOfTurnOrAfterTheTin() {
        Rally good = returned(new Vec3(0, 1, 5), new Vec3(0, 4, -25));
        Rally tinned = returned(new Vec3(0, 0.3, 1), new Vec3(0, 0, -25));

        assertThat(PRACTICE.rules().turn(Board.EMPTY, good, BOB)).isEmpty();
        assertThat(PRACTICE.rules().turn(Board.EMPTY, good, new Id(3))).isEmpty();
        assertThat(PRACTICE.rules().turn(Board.EMPTY, tinned, ANN)).isEmpty();
        assertThat(PRACTICE.rules().turn(Board.EMPTY, PRACTICE.held(ServiceBox.LEFT), BOB))
                .isEmpty();
        assertThat(PRACTICE.rules().turn(Board.EMPTY, PRACTICE.held(ServiceBox.LEFT), ANN))
                .isPresent();
    }

    @Test
    void aBallInTheNickIsDeadAtItsFirstBounce() {
        ToDoubleFunction<Rally> gap =
                rally -> 3.18 - first(rally, Side.FLOOR).point().x();
        DoubleFunction<Rally> kill = x -> returned(new Vec3(x, 1, 3), new Vec3(3, 0, -20));
        Rally nick = tuned(kill, 0, 2.115, gap, 0.015);
        Rally near = tuned(kill, 0, 2.115, gap, 0.035);

        assertThat(PRACTICE.verdict(nick))
                .isEqualTo(new Verdict(first(nick, Side.FLOOR).at(), Why.NOT_UP, BOB, null));
        assertThat(nick.positionAt(first(nick, Side.FLOOR).at().plus(0.1)).y()).isCloseTo(0.02, within(1e-6));
        assertThat(PRACTICE.verdict(near).at())
                .isGreaterThan(first(near, Side.FLOOR).at().plus(0.3));
    }
}
