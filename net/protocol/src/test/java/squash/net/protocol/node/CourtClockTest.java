package squash.net.protocol.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.CourtTime;

final class CourtClockTest {
    @Property(seed = "1", tries = 50)
    void itFindsTheTerrainsTimeThroughJitterAndDriftAndNeverRunsBackward(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        double offset = random.nextDouble(-1e5, 1e5);
        double rate = 1 + random.nextDouble(-1e-4, 1e-4);
        DoubleUnaryOperator local = time -> offset + rate * time;
        var clock = new CourtClock(CourtTime.ofSeconds(1), local.applyAsDouble(1.09));
        CourtTime last = CourtTime.ZERO;

        for (double sent = 1.2; sent < 60; sent += 0.2) {
            double arrives = sent + random.nextDouble(0.05, 0.07);
            CourtTime now = clock.at(local.applyAsDouble(arrives));
            clock.stamped(CourtTime.ofSeconds(sent), clock.readAt());
            clock.echoed(CourtTime.ofSeconds(sent), local.applyAsDouble(sent - random.nextDouble(0.05, 0.07)));

            assertThat(now).isGreaterThan(last);
            assertThat(now.seconds()).isCloseTo(arrives, within(sent < 10 ? 0.1 : 0.005));
            last = now;
        }
    }

    @Test
    void aClockThatIsAheadSlowsDownAndOneThatHasSleptJumps() {
        var ahead = new CourtClock(CourtTime.ofSeconds(10), 0);
        var slept = new CourtClock(CourtTime.ofSeconds(10), 0);

        ahead.stamped(CourtTime.ofSeconds(5), 0);
        slept.stamped(CourtTime.ofSeconds(500), 0);

        assertThat(ahead.at(1)).isEqualTo(CourtTime.ofSeconds(10.9));
        assertThat(slept.at(1)).isEqualTo(CourtTime.ofSeconds(501));
    }
}
