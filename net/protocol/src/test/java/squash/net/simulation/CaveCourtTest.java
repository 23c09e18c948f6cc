package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.Counter;
import squash.net.wire.message.ImpactReport;
import squash.sim.cave.CaveId;
import squash.sim.court.Side;
import squash.sim.rules.Setup;

/** How a cave travels, and who may play on a court with extras. */
final class CaveCourtTest {
    @ParameterizedTest
    @CsvSource({"0, 1, has the checksum", "1, 0, is from generator 2"})
    void aMemberWhoseCaveDiffersRefusesAndSaysWhy(int laterGenerator, int wrongBit, String why) {
        CaveId real = Plans.CAVE.cave();
        var lan = SimulatedLan.seeded(1);
        var other = new CaveId(real.seed(), real.generator() + laterGenerator, real.checksum() ^ wrongBit);
        lan.join(
                "terrain", Plans.terrain(new Setup.Arcade(new Setup.Cavern(other), false, OptionalInt.empty(), false)));

        Station ann = lan.start("ann", Plans.bot("ann"));
        lan.run(2);

        assertThat(ann.failure).contains(why);
        assertThat(ann.events).isEmpty();
    }

    @Test
    void theTerrainReportsImpactsOnRockAndTheBallAgrees() {
        var lan = SimulatedLan.seeded(2).withGame(Plans.CAVE, "ann", "bob");
        List<SimulatedLan.Sent> sent = lan.capture();

        lan.run(20);

        assertThat(sent)
                .anyMatch(
                        one -> one.packet().message() instanceof ImpactReport impact && impact.surface() == Side.ROCK);
        assertThat(lan.count(Counter.WALL_DISAGREED)
                        + lan.count(Counter.MALFORMED)
                        + lan.count(Counter.MOVE_IMPOSSIBLE))
                .isZero();
    }
}
