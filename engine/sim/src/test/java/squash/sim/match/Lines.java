package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static squash.sim.rules.Practice.ANN;
import static squash.sim.rules.Practice.BOB;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Practice;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Flies a ball to an exact distance from a line. Ann serves, and Bob plays the return. */
final class Lines {
    static final double CM = 0.01;
    static final Practice PRACTICE = new Practice(Setup.Bounce.LIVELY);

    private Lines() {}

    /** A good stroke that nobody answers is not up, and is the only kind that its striker wins. */
    static void assertCall(Rally rally, Why why) {
        Id striker = rally.stroke().by();
        Id opponent = striker.equals(ANN) ? BOB : ANN;
        assertThat(PRACTICE.verdict(rally))
                .as("after %s", sides(rally))
                .extracting(Verdict::why, Verdict::winner)
                .containsExactly(why, why == Why.NOT_UP ? striker : opponent);
    }

    static Rally returned(Vec3 point, Vec3 velocity) {
        return PRACTICE.stroke(ServiceBox.RIGHT, 2, point, velocity);
    }

    static Rally served(ServiceBox box, double across, double up, double pace) {
        return PRACTICE.stroke(box, 1, box.toss(), new Vec3(-box.side() * across, up, -pace));
    }

    /** Of the strokes from {@code low} to {@code high}, the one whose measure is as wanted, to a tenth of a mm. */
    static Rally tuned(
            DoubleFunction<Rally> strokes, double low, double high, ToDoubleFunction<Rally> measure, double wanted) {
        DoubleUnaryOperator miss = setting -> measure.applyAsDouble(strokes.apply(setting)) - wanted;
        double from = low;
        double to = high;
        boolean rises = miss.applyAsDouble(low) < 0;
        while (to - from > 1e-5) {
            double middle = (from + to) / 2;
            if (miss.applyAsDouble(middle) < 0 == rises) {
                from = middle;
            } else {
                to = middle;
            }
        }
        assertThat(miss.applyAsDouble(from))
                .as("how far the ball is off its mark")
                .isCloseTo(0, within(1e-4));
        return strokes.apply(from);
    }

    static ToDoubleFunction<Rally> y(Side side) {
        return rally -> first(rally, side).point().y();
    }

    static Impact first(Rally rally, Side side) {
        return rally.flight().firstImpact(impact -> impact.side() == side).orElseThrow();
    }

    static List<Side> sides(Rally rally) {
        return rally
                .flight()
                .impactsBetween(CourtTime.ZERO, PRACTICE.verdict(rally).at())
                .stream()
                .map(Impact::side)
                .toList();
    }

    static CourtTime centimetreBefore(Impact impact) {
        return impact.at().plus(-CM / impact.before().length());
    }

    static CourtTime centimetreAfter(Impact impact) {
        return impact.at().plus(CM / impact.velocity().length());
    }
}
