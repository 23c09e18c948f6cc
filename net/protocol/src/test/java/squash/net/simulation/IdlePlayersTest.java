package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.IdleServes;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

/** People who walk away from the keys, on a court that release 1.0.0 could join. */
class IdlePlayersTest {
    private static final Intent READY = new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);

    private final SimulatedLan lan = SimulatedLan.seeded(3);
    private final Station ann;
    private final Station bob;
    private final Station cat;

    IdlePlayersTest() {
        lan.join("terrain", Plans.terrain(Setup.match(11, 2, Setup.Bounce.LIVELY), 0, 1));
        ann = lan.join("ann", Plans.person("ann"));
        bob = lan.join("bob", Plans.person("bob"));
        cat = lan.join("cat", Plans.person("cat"));
    }

    @Test
    void threeServesPlayedForSomeoneCostThemTheirSeatAndAKeyStartsTheCountAgain() {
        var seenByCat = new IdleServes();
        ann.node.intend(0, READY);
        bob.node.intend(0, READY);
        lan.runUntil("the match", 10, () -> board().nextServe() != null);
        Station server = board().nextServe().server().equals(ann.id()) ? ann : bob;
        BooleanSupplier looks = () -> {
            seenByCat.see(cat.court());
            return true;
        };

        lan.runUntil("one serve", 20, () -> looks.getAsBoolean() && seenByCat.of(server.id()) == 1);
        lan.run(0.5);
        server.node.intend(0, new Intent(new Vec3(0, 0, -1), null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        lan.runUntil("the key", 1, () -> looks.getAsBoolean() && seenByCat.of(server.id()) == 0);
        server.node.intend(0, READY);
        lan.runUntil("the line", 70, () -> board().line().contains(server.id()));

        assertThat(cat.calls()).hasSize(1 + IdleServes.LIMIT);
        assertThat(board().seatOf(cat.id())).isPresent();
        assertThat(board().wins()).hasSize(1).doesNotContainKey(server.id());
    }

    @Test
    void theCountOfThirtySecondsSurvivesTheTerrain() {
        ann.node.intend(0, READY);
        lan.run(10);
        CourtTime limit = Optional.ofNullable(board().readyBy()).orElseThrow();

        lan.crash("terrain");
        lan.run(10);
        assertThat(Optional.ofNullable(board().readyBy())).contains(limit);

        lan.runUntil("the line", 11, () -> board().line().equals(List.of(bob.id())));
    }

    @Test
    void waitingAtAnAddressGivesAdviceAfterAFewSeconds() {
        Station terrain = lan.station("terrain");
        List.of("terrain", "ann", "bob", "cat").forEach(lan::crash);
        Station dan = lan.start("dan", Plans.byAddress(Plans.person("dan"), terrain, null));

        lan.run(2);
        assertThat(dan.screenUpdate().state().toString())
                .contains("Waiting for a court at")
                .doesNotContain("Check");
        lan.run(3);
        assertThat(dan.screenUpdate().state().toString()).contains("Check the address");
    }

    private Board board() {
        return cat.court().board();
    }
}
