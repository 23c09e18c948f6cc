package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.sim.match.Lines.PRACTICE;
import static squash.sim.match.Lines.assertCall;
import static squash.sim.match.Lines.centimetreAfter;
import static squash.sim.match.Lines.centimetreBefore;
import static squash.sim.match.Lines.first;
import static squash.sim.match.Lines.served;
import static squash.sim.match.Lines.sides;
import static squash.sim.match.Lines.tuned;
import static squash.sim.match.Lines.y;
import static squash.sim.rules.Practice.BOB;

import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.player.ServiceBox;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Practice;
import squash.sim.rules.Rally;
import squash.sim.rules.Turn;
import squash.sim.rules.Why;

/** The table of calls for a serve, row by row, a centimetre to each side of each line. */
class ServeTest {
    @ParameterizedTest
    @CsvSource({
        "0.47, 40, DOWN",
        "0.49, 40, FAULT",
        "1.77, 40, FAULT",
        "1.79, 40, FAULT",
        "1.82, 40, FAULT",
        "1.84, 40, NOT_UP",
        "4.56, 13, NOT_UP",
        "4.58, 13, OUT"
    })
    void aServeMeetsTheFrontWallBetweenTheServiceLineAndTheOutLine(double height, double pace, Why why) {
        for (ServiceBox box : ServiceBox.values()) {
            DoubleFunction<Rally> serve = up -> served(box, 0.2 * pace, up, pace);

            assertCall(tuned(serve, pace > 20 ? -4 : 6, 12, y(Side.FRONT), height), why);
        }
    }

    @ParameterizedTest
    @CsvSource({"5.43, FAULT", "5.45, FAULT", "5.48, FAULT", "5.50, NOT_UP"})
    void aServeLandsBehindTheShortLine(double length, Why why) {
        for (ServiceBox box : ServiceBox.values()) {
            DoubleFunction<Rally> serve = pace -> served(box, 4, 7, pace);

            assertCall(
                    tuned(
                            serve,
                            10,
                            15,
                            rally -> first(rally, Side.FLOOR).point().z(),
                            length),
                    why);
        }
    }

    @ParameterizedTest
    @CsvSource({"-0.035, FAULT", "-0.015, FAULT", "0.015, FAULT", "0.035, NOT_UP"})
    void aServeLandsBeyondTheHalfCourtLine(double beyondTheMiddle, Why why) {
        for (ServiceBox box : ServiceBox.values()) {
            ToDoubleFunction<Rally> beyond =
                    rally -> -box.side() * first(rally, Side.FLOOR).point().x();

            assertCall(tuned(across -> served(box, across, 8, 22), 0, 4, beyond, beyondTheMiddle), why);
        }
    }

    @Test
    void aServeThatMeetsAnythingBeforeTheFrontWallIsLost() {
        assertCall(served(ServiceBox.RIGHT, -10, 8, 25), Why.FAULT);
        assertCall(served(ServiceBox.RIGHT, 0, -8, 25), Why.DOWN);
        assertCall(served(ServiceBox.RIGHT, 0, 30, 10), Why.OUT);
    }

    @Test
    void aServeMayComeOffASideWallOrTheBackWallIntoItsQuarter() {
        Rally wide = served(ServiceBox.RIGHT, 7, 7, 16);
        Rally deep = served(ServiceBox.RIGHT, 4, 7, 24);

        assertThat(sides(wide)).startsWith(Side.FRONT, Side.LEFT, Side.FLOOR);
        assertCall(wide, Why.NOT_UP);
        assertThat(sides(deep)).startsWith(Side.FRONT, Side.BACK, Side.FLOOR);
        assertCall(deep, Why.NOT_UP);
    }

    @Test
    void aServeThatWouldLandWrongMayBeVolleyedAndPlayGoesOn() {
        Rally serve = served(ServiceBox.RIGHT, 0, 8, 22);
        Impact bounce = first(serve, Side.FLOOR);
        Turn turn = PRACTICE.rules().turn(Board.EMPTY, serve, BOB).orElseThrow();
        CourtTime at = centimetreBefore(bounce);
        Vec3 point = serve.positionAt(at);
        Hit hit = Hit.turning(serve.flight().velocityAt(at), new Vec3(0, 7, -25));

        Rally volleyed = PRACTICE.rules()
                .after(serve, new Strike(Practice.BALL, BOB, serve.stroke().mark(), at, point, hit, point));

        assertCall(serve, Why.FAULT);
        assertThat(turn.includes(at)).isTrue();
        assertThat(turn.includes(centimetreAfter(bounce))).isFalse();
        assertCall(volleyed, Why.NOT_UP);
    }
}
