package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/** A crowd round one ball can strike it more often in an instant than one report has room to tell. */
class ScrumTest {
    @Test
    void everyStrokeOfAScrumIsTold() {
        var lan = SimulatedLan.seeded(2).delaying(0.0002, 0.0002);
        lan.join("terrain", Plans.terrain(Setup.arcade(6, new Size(20, 30, 12))));
        for (int index = 0; index < 16; index++) {
            lan.join("bot " + index, Plans.bot("bot " + index));
        }
        lan.join("ball", Plans.ball());
        // A player who is slow to answer keeps the strokes provisional, and then they are all due at once.
        for (int second = 0; second < 32; second++) {
            lan.freeze("bot " + second % 16, 0.8);
            lan.run(1);
        }

        assertThat(lan.station("terrain").all(CourtEvent.Struck.class)).hasSizeGreaterThan(20);
        assertThat(lan.station("terrain").all(CourtEvent.Gap.class)).isEmpty();
    }
}
