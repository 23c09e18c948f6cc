package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;

/** Several people who play through one process. */
final class LocalSeatsTest {
    private final SimulatedLan lan = SimulatedLan.seeded(3).losing(0.1);

    private Station sofa(Plan.Host host) {
        List<Plan.Guest> two = Stream.of("north", "south")
                .map(name -> Plans.person(name).guests().get(0))
                .toList();
        return lan.join("sofa", new Plan(host, two, Plan.Wanted.ANY, null, 0));
    }

    private static Intent running(double x) {
        return new Intent(new Vec3(x, 0, 0), null, Aim.STRAIGHT, false, Wishes.NONE, LetRequest.NO);
    }

    @Test
    void eachSeatIsAPlayerWithItsOwnIntents() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        Station sofa = sofa(null);

        sofa.node.intend(0, running(-1));
        sofa.node.intend(1, running(1));
        lan.run(3);

        List<Id> ids = sofa.court().locals().stream().map(LocalPlayer::id).toList();
        assertThat(sofa.all(CourtEvent.Ready.class))
                .extracting(CourtEvent.Ready::id)
                .isEqualTo(ids);
        assertThat(ids)
                .map(id -> terrain.court().player(id).orElseThrow())
                .map(player -> player.name() + " "
                        + (int) Math.signum(player.motion()
                                .positionAt(terrain.screenUpdate().time())
                                .x()))
                .containsExactly("north -1", "south 1");
    }

    @Test
    void theirProcessInheritsTheCourtInTheUsualTimeAndKeepsBoth() {
        lan.join("terrain", Plans.terrain(Plans.ARCADE, 0, 1));
        Station sofa = sofa(null);
        Station guest = lan.join("guest", Plans.bot("guest"));

        lan.crash("terrain");
        assertThat(lan.runUntil("the take-over", 5, () -> sofa.isTerrain)).isLessThan(1.5);
        lan.run(6);

        assertThat(guest.all(CourtEvent.Left.class)).isEmpty();
        assertThat(guest.court().players()).hasSize(3);
    }

    @Test
    void twoWhoHostPlayEachOtherAndBothLeaveTogether() {
        Station sofa = sofa(Plans.play("north", Plans.MATCH).host());
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(2);
        assertThat(watcher.court().board().seats()).hasSize(2).allMatch(seat -> sofa.court()
                .isLocal(seat.player()));

        lan.quit("sofa");
        lan.run(1);

        assertThat(watcher.all(CourtEvent.Left.class))
                .filteredOn(left -> sofa.all(CourtEvent.Ready.class).stream()
                        .anyMatch(ready -> ready.id().equals(left.id())))
                .hasSize(2)
                .allMatch(CourtEvent.Left::quit);
    }
}
