package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Motion;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;

final class MovementTest {
    @ParameterizedTest
    @EnumSource(names = {"BOT", "PERSON"})
    void onACleanNetworkChangeIsCloserAndCheaperThanPeriodic(Part part) {
        var change = new MovementError();
        var periodic = new MovementError();

        change.watch(1, part, Plan.Updates.CHANGE, 0, 15);
        periodic.watch(1, part, Plan.Updates.PERIODIC, 0, 15);

        assertThat(change.p99Metres()).isLessThan(0.05);
        assertThat(periodic.p99Metres()).isBetween(change.p99Metres(), 0.2);
        assertThat(change.bytesASecond()).isLessThan(periodic.bytesASecond() / 2);
    }

    @Test
    void aPlayerWhoFallsSilentIsNoLongerPredicted() {
        var lan = SimulatedLan.seeded(1).withGame(Setup.arcade(2, new Size(50, 50, 5)));
        Station ann = lan.join("ann", Plans.person("ann"));
        ann.node.intend(0, new Intent(new Vec3(0, 0, -1), null, Aim.STRAIGHT, false, Wishes.NONE, LetRequest.NO));
        lan.run(1);
        lan.crash("ann");
        CourtTime crashedAt = lan.station("ball").screenUpdate().time();

        Motion seen = lan.station("ball").court().players().get(0).motion();

        assertThat(seen.velocityAt(crashedAt).length()).isGreaterThan(4);
        assertThat(seen.positionAt(crashedAt.plus(1.3))).isEqualTo(seen.positionAt(crashedAt.plus(3)));
    }
}
