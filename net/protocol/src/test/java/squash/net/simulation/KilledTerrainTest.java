package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BooleanSupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;

/** A killed terrain's closed port shortens the wait for its heir, and nothing else does. */
final class KilledTerrainTest {
    private static double secondsToReplace(SimulatedLan lan) {
        lan.crash("terrain");
        return lan.runUntil("both players go by the heir", 5, () -> hasAnHeir(lan, "ann") && hasAnHeir(lan, "bob"));
    }

    private static boolean hasAnHeir(SimulatedLan lan, String player) {
        return !lan.station(player).all(CourtEvent.Takeover.class).isEmpty();
    }

    private static SimulatedLan inMidRally(SimulatedLan lan) {
        lan.withGame(Plans.MATCH, "ann", "bob").runUntilStroke("ann", 2);
        return lan;
    }

    @Property(tries = 6, seed = "3")
    void itIsReplacedWithinHalfASecondInMidRally(@ForAll long seed, @ForAll @DoubleRange(max = 0.2) double pause) {
        var lan = SimulatedLan.seeded(seed).delaying(0.005, 0.01);
        var promises = new Promises(lan);
        inMidRally(lan).start("watcher", Plans.watcher());
        lan.runUntilStroke("ann", 3);
        lan.run(pause);

        assertThat(secondsToReplace(lan)).isLessThan(0.5);

        lan.runCalls("bob", 1);
        assertThat(lan.count(Counter.TERRAIN_TAKEN_OVER)).isOne();
        assertThat(lan.running())
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
        promises.checkTheHistory();
    }

    @Test
    void oneWhoseMachineSaysNothingIsWaitedFor() {
        var lan = inMidRally(SimulatedLan.seeded(1));
        lan.station("terrain").refusesNothing = true;

        assertThat(secondsToReplace(lan)).isBetween(1.0, 1.3);
    }

    @Test
    void theHeirWaitsForAMemberWhoMayHoldANewerState() {
        var lan = inMidRally(SimulatedLan.seeded(2));
        lan.freeze("ball", 2);

        assertThat(secondsToReplace(lan)).isBetween(1.0, 1.3);
    }

    @Test
    void nobodyKnocksWhileTheBeatComes() {
        var lan = inMidRally(SimulatedLan.seeded(3));
        long before = lan.station("ann").knocks.sent;

        lan.run(20);

        assertThat(lan.station("ann").knocks.sent).isEqualTo(before).isPositive();
    }

    /** With one player, no witness can vouch for the terrain. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void neitherLossNorStallsUnseatOneThatLives(boolean firewallRefuses) {
        var lan = SimulatedLan.seeded(4).losing(0.3).delaying(0.005, 0.01);
        lan.join("terrain", Plans.terrain(Plans.MATCH, 1, 1)).refusesAll = firewallRefuses;
        Station ann = lan.join("ann", Plans.bot("ann"));
        lan.run(120);

        lan.losing(0);
        for (int stall = 0; stall < 60; stall++) {
            lan.cutOff("terrain");
            lan.run(0.6);
            lan.heal();
            lan.run(0.27);
        }

        assertThat(ann.knocks.sent).isPositive();
        assertThat(lan.count(Counter.TERRAIN_TAKEN_OVER)).isZero();
    }

    @Test
    void aRefusalIsNoLongerBelievedOnceTheTerrainHasOutlivedOne() {
        var lan = inMidRally(SimulatedLan.seeded(5));
        Station terrain = lan.station("terrain");
        terrain.refusesAll = true;
        lan.runUntil("the terrain has just spoken", 1, speaks(terrain));
        lan.freeze("terrain", 0.32);
        lan.run(1);

        lan.freeze("terrain", 0.6);
        lan.run(2);

        assertThat(lan.count(Counter.TERRAIN_TAKEN_OVER)).isZero();
    }

    private static BooleanSupplier speaks(Station station) {
        long before = station.datagramsSent;
        return () -> station.datagramsSent > before;
    }
}
