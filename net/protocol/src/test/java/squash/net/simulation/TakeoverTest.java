package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Why;

/** Promise 5: any one process may die. */
final class TakeoverTest {
    private static Seat seat(Station station, Id player) {
        return station.court().board().seatOf(player).orElseThrow();
    }

    private static int points(Station station) {
        return station.court().board().seats().stream().mapToInt(Seat::points).sum();
    }

    @Property(tries = 6, seed = "5")
    void theScoreSurvivesTheTerrain(@ForAll long seed) {
        var lan = SimulatedLan.seeded(seed).losing(0.2).delaying(0.005, 0.01);
        var promises = new Promises(lan);
        lan.withGame(Plans.MATCH, "ann", "bob").runCalls("ann", 2);
        lan.runUntilStroke("ann", 1);
        int before = points(lan.station("ann"));

        lan.crash("terrain");
        double seconds = lan.runUntil("ann takes over", 5, () -> lan.station("ann").isTerrain);
        lan.runUntil("a rally is won", 120, () -> points(lan.station("bob")) != before);

        assertThat(seconds).isLessThan(1.3);
        assertThat(points(lan.station("bob"))).isEqualTo(before + 1);
        assertThat(lan.station("bob").all(CourtEvent.Takeover.class))
                .extracting(CourtEvent.Takeover::by)
                .containsExactly(lan.station("ann").id());
        assertThat(lan.running())
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
        promises.checkTheHistory();
    }

    @Test
    void aTerrainThatSaysGoodbyeIsReplacedAtOnce() {
        var lan = SimulatedLan.seeded(1).withGame(Plans.MATCH, "ann", "bob");
        lan.runUntilStroke("bob", 1);

        lan.quit("terrain");

        assertThat(lan.runUntil("bob hears of it", 2, () -> !lan.station("bob")
                        .all(CourtEvent.Takeover.class)
                        .isEmpty()))
                .isLessThan(0.2);
    }

    @Test
    void anHeirWhoDiedWithTheTerrainIsPassedOver() {
        var lan = SimulatedLan.seeded(2).withGame(Plans.ARCADE, "ann", "bob", "cy");
        lan.run(3);

        lan.crash("terrain");
        lan.crash("ann");

        assertThat(lan.runUntil("bob takes over", 5, () -> lan.station("bob").isTerrain))
                .isLessThan(1.3);
        lan.run(5);
        assertThat(lan.count(Counter.TERRAIN_TAKEN_OVER)).isOne();
    }

    @Test
    void nobodyTakesOverWhileAnotherStillHearsTheTerrain() {
        var lan = SimulatedLan.seeded(3).withGame(Plans.MATCH, "ann", "bob");
        lan.run(2);

        lan.station("ann").deafTo = lan.station("terrain");
        lan.runCalls("ann", 2);

        assertThat(lan.count(Counter.TERRAIN_TAKEN_OVER)).isZero();
        assertThat(lan.station("bob").calls()).containsAll(lan.station("ann").calls());
    }

    @Test
    void anHeirStartsTheHouseBotAndBallAgainInMidRally() {
        var lan = SimulatedLan.seeded(4);
        var promises = new Promises(lan);
        lan.join("terrain", Plans.terrain(Plans.MATCH, 1, 1));
        Station ann = lan.join("ann", Plans.bot("ann"));
        lan.runUntilStroke("ann", 2);

        lan.crash("terrain");
        lan.runCalls("ann", 3);

        assertThat(ann.all(CourtEvent.Takeover.class))
                .extracting(CourtEvent.Takeover::role)
                .containsExactly("terrain", "ball");
        assertThat(ann.all(CourtEvent.Left.class)).isEmpty();
        assertThat(ann.all(CourtEvent.Gap.class)).isEmpty();
        promises.checkTheHistory();
    }

    @Property(tries = 4, seed = "7")
    void aBallThatLosesItsProcessGoesOnAndRetiresWhenAnotherComes(@ForAll long seed) {
        var lan = SimulatedLan.seeded(seed).losing(0.1);
        var promises = new Promises(lan);
        lan.withGame(Plans.MATCH, "ann", "bob").runUntilStroke("ann", 2);
        Id ball = lan.station("ball").id();

        lan.crash("ball");
        lan.runCalls("ann", 1);
        assertThat(lan.station("ann").all(CourtEvent.Takeover.class))
                .extracting(CourtEvent.Takeover::role)
                .containsExactly("ball");
        Id fresh = lan.join("fresh", Plans.ball()).id();
        lan.runCalls("ann", 2);

        List<Call> calls = lan.station("ann").calls();
        assertThat(calls.subList(calls.size() - 3, calls.size()))
                .extracting(Call::ball)
                .startsWith(ball)
                .endsWith(fresh);
        assertThat(lan.running())
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
        promises.checkTheHistory();
    }

    @Test
    void playGoesOnWhenTheLastBallQuits() {
        var lan = SimulatedLan.seeded(5).withGame(Plans.MATCH, "ann", "bob");
        lan.runUntilStroke("ann", 1);
        int calls = lan.station("ann").calls().size();

        lan.quit("ball");
        lan.runCalls("ann", 2);

        assertThat(lan.station("ann").calls().get(calls).verdict().why()).isEqualTo(Why.LET);
        assertThat(lan.station("ann").calls().get(calls + 1).verdict().winner()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 10, 55})
    void aPlayerWhoComesBackInAMinuteHasTheirSeatAndScore(double secondsAway) {
        var lan = SimulatedLan.seeded(6).withGame(Plans.MATCH, "ann", "bob");
        Station bob = lan.station("bob");
        Id ann = lan.station("ann").id();
        lan.runUntil("ann has scored", 300, () -> bob.calls().stream()
                .anyMatch(call -> ann.equals(call.verdict().winner())));
        List<Seat> before = bob.court().board().seats();

        lan.crash("ann");
        lan.run(secondsAway);
        Station again = lan.join("ann", Plans.bot("ann"));

        assertThat(again.id()).isEqualTo(ann);
        assertThat(again.court().board().seats()).isEqualTo(before);
        lan.runUntil(
                "a point is played", 200, () -> !bob.court().board().seats().equals(before));
        assertThat(points(bob)).isEqualTo(before.stream().mapToInt(Seat::points).sum() + 1);
    }

    @Test
    void afterAMinuteTheSeatIsGone() {
        var lan = SimulatedLan.seeded(6).withGame(Plans.MATCH, "ann", "bob");
        Id ann = lan.station("ann").id();

        lan.crash("ann");
        lan.run(65);
        Station again = lan.join("ann", Plans.bot("ann"));
        lan.run(0.5);

        assertThat(again.id()).isNotEqualTo(ann);
        assertThat(seat(again, again.id()).points()).isZero();
    }

    @Test
    void withNoPlayerTheCourtEndsAndItsBallFindsTheNext() {
        var lan = SimulatedLan.seeded(7).withGame(Plans.ARCADE);
        lan.crash("terrain");
        lan.run(4);

        Station next = lan.join("next", Plans.terrain(Plans.ARCADE));
        lan.run(1);

        assertThat(lan.station("ball").ready().court()).isEqualTo(next.ready().court());
    }

    @ParameterizedTest
    @CsvSource({"0, 'ann bob', bob", "0, 'terrain ball', terrain", "0, terrain, terrain", "1, 'ann bob', bob"})
    void aSplitHealsToTheSideWithMoreMembers(double multicastLoss, String cutOff, String loser) {
        var lan = SimulatedLan.seeded(8);
        lan.conditions.multicastLoss = multicastLoss;
        var promises = new Promises(lan);

        lan.withGame(Plans.ARCADE, "ann", "bob", "cy", "di").run(5);

        promises.expectASplit(8);
        lan.cutOff(cutOff.split(" "));
        lan.run(8);
        assertThat(lan.stations).filteredOn(station -> station.isTerrain).hasSize(2);
        lan.heal();
        lan.run(8);

        assertThat(lan.stations).filteredOn(station -> station.isTerrain).hasSize(1);
        assertThat(lan.station(loser).all(CourtEvent.Ready.class)).hasSize(2);
        assertThat(lan.station(loser).all(CourtEvent.Gap.class)).isNotEmpty();
        assertThat(lan.station("di").all(CourtEvent.Ready.class)).hasSize(1);
        assertThat(lan.station("di").court().players()).hasSize(4).noneMatch(PlayerSnapshot::away);
        promises.checkTheHistory();
    }

    @Test
    void betweenEqualSidesTheLowerEpochStays() {
        var lan = SimulatedLan.seeded(9);
        lan.join("terrain", Plans.terrain(Plans.ARCADE));
        lan.join("ann", Plans.bot("ann"));
        lan.join("bob", Plans.bot("bob"));
        lan.cutOff("bob");
        lan.run(6);

        lan.heal();
        lan.run(3);

        assertThat(lan.stations).filteredOn(station -> station.isTerrain).containsExactly(lan.station("terrain"));
    }

    @Test
    void aHostWhoseLidWasClosedDropsNobodyAndFollowsItsHeir() {
        var lan = SimulatedLan.seeded(10).withGame(Plans.MATCH, "ann", "bob");
        lan.run(3);

        lan.freeze("terrain", 20);
        lan.run(25);

        assertThat(lan.stations).filteredOn(station -> station.isTerrain).containsExactly(lan.station("ann"));
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Left.class).isEmpty());
        assertThat(lan.station("bob").all(CourtEvent.Gap.class)).isEmpty();
        assertThat(lan.count(Counter.TERRAIN_TAKEN_OVER)).isOne();
    }

    @Test
    void aWatcherThatWasCutOffSaysSo() {
        var lan = SimulatedLan.seeded(11).withGame(Plans.ARCADE, "ann");
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(3);

        lan.cutOff("watcher");
        lan.run(10);
        lan.heal();
        lan.run(3);

        assertThat(watcher.all(CourtEvent.Gap.class)).hasSize(1);
    }
}
