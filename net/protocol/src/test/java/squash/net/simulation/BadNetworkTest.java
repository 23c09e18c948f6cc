package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.net.wire.message.Ask;
import squash.net.wire.message.PlayerReport;
import squash.sim.rules.Why;

/** Networks that lose, delay or block multicast. None of it needs an option. */
final class BadNetworkTest {

    @Property(tries = 3, seed = "4")
    void promise4NoStrikeIsScoredAsAMissAndFewRalliesAreLets(@ForAll long seed) {
        var lan = SimulatedLan.seeded(seed).losing(0.3).delaying(0.1, 0.02);
        var promises = new Promises(lan);

        lan.withGame(Plans.MATCH, "ann", "bob").runCalls("ann", 6);

        promises.checkTheHistory();
        assertThat(lan.station("ann").calls()).noneMatch(call -> call.verdict().why() == Why.LET);
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Left.class).isEmpty()
                        && station.all(CourtEvent.Takeover.class).isEmpty());
    }

    @Test
    void promise4AHitShowsAtOnceAndBeingCutOffIsALetAtWorst() {
        var lan = SimulatedLan.seeded(1).withGame(Plans.MATCH, "ann", "bob");
        Station ann = lan.station("ann");
        lan.runUntil(
                "bob has struck",
                300,
                () -> ann.events.get(ann.events.size() - 1) instanceof CourtEvent.Struck struck
                        && struck.stroke().number() > 2
                        && !struck.stroke().by().equals(ann.id()));

        lan.stations.forEach(station -> station.deafTo = station == ann ? null : ann);
        lan.runUntil(
                "ann sees her hit",
                2.5,
                () -> ann.court().rallies().get(0).stroke().by().equals(ann.id()));
        lan.runCalls("bob", 1);

        assertThat(lan.station("bob").calls())
                .last()
                .extracting(call -> call.verdict().why())
                .isEqualTo(Why.LET);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void promise4AReceiverWhoHeardNothingOfAStrokeReturnsItOrGetsALet(long seed) {
        var lan = SimulatedLan.seeded(seed).withGame(Plans.MATCH, "ann", "bob");
        Station ann = lan.station("ann");
        Station bob = lan.station("bob");
        lan.runUntilStroke("bob", 2);
        var deafUntil = new ArrayList<Double>();
        lan.tap(sent -> {
            if (deafUntil.isEmpty()
                    && sent.by() == bob
                    && sent.packet().message() instanceof PlayerReport report
                    && !report.strikes().isEmpty()) {
                ann.deaf = true;
                deafUntil.add(sent.at() + 0.9);
            }
        });
        lan.runUntil("0.9 s have passed", 60, () -> !deafUntil.isEmpty() && lan.now() >= deafUntil.get(0));
        ann.deaf = false;
        int told = bob.events.size();

        lan.runCalls("bob", 1);

        CourtEvent next = bob.events.stream()
                .skip(told)
                .filter(event -> event instanceof CourtEvent.Called
                        || (event instanceof CourtEvent.Struck struck
                                && struck.stroke().by().equals(ann.id())))
                .findFirst()
                .orElseThrow();
        assertThat(next)
                .matches(
                        event -> !(event instanceof CourtEvent.Called called
                                && bob.id().equals(called.call().verdict().winner())),
                        "is no point to bob");
    }

    @Test
    void onWifiCopiesComeStraightFromEachOwnerAndStopWhenItRecovers() {
        var lan = SimulatedLan.seeded(2).withGame(Plans.MATCH, "ann", "bob");
        lan.conditions.multicastLoss = 0.35;
        lan.conditions.multicastClump = 0.2;
        lan.run(5);
        List<SimulatedLan.Sent> sent = lan.capture();

        lan.run(10);
        assertThat(lan.station("ann").court().link().copies()).isTrue();
        assertThat(sent)
                .filteredOn(one -> one.isCopy() && one.packet().message() instanceof PlayerReport)
                .isNotEmpty()
                .allMatch(one -> one.by().id().equals(one.packet().header().sender()));
        lan.conditions.clear();
        lan.run(25);
        sent.clear();
        lan.run(5);

        assertThat(sent).allMatch(one -> one.way() == SimulatedLan.Way.MULTICAST);
        assertThat(lan.station("ann").notes).last().asString().startsWith("multicast works again");
    }

    @Test
    void lateMulticastAloneBringsCopies() {
        var lan = SimulatedLan.seeded(3).withGame(Plans.MATCH, "ann", "bob");
        lan.conditions.multicastClump = 0.2;

        lan.run(10);

        assertThat(lan.station("ann").court().link().copies()).isTrue();
    }

    @Test
    void distanceIsNotLateness() {
        var lan = SimulatedLan.seeded(3).delaying(0.1, 0.002).withGame(Plans.ARCADE, "ann", "bob");
        lan.startOn(lan.station("terrain").address.ip(), "watcher", Plans.watcher());

        lan.run(10);

        assertThat(lan.count(Counter.COPIES_ASKED_FOR)).isZero();
    }

    /** As on a machine that is busy starting the game. */
    @Test
    void slowFirstRoundTripsPutAClockOnlyALittleAheadAndNotForLong() {
        var lan = SimulatedLan.seeded(3);
        Station terrain = lan.join("terrain", Plans.terrain(Plans.MATCH));
        lan.run(1);
        double busyUntil = lan.now() + 1.5;
        lan.tap(sent -> {
            boolean asksTheTime = sent.packet().message() instanceof Ask ask && ask.purpose() == Ask.Purpose.TIME;
            lan.delaying(asksTheTime && sent.at() < busyUntil ? 0.8 : 0.001, 0);
        });
        Station ann = lan.join("ann", Plans.person("ann"));
        var leads = new ArrayList<Double>();
        lan.every(
                0.1,
                () -> leads.add(ann.screenUpdate()
                        .time()
                        .secondsSince(terrain.screenUpdate().time())));

        lan.run(5);

        assertThat(Collections.max(leads)).isBetween(0.05, 0.16);
        assertThat(leads.get(leads.size() - 1)).isBetween(-0.005, 0.005);
    }

    @Test
    void whenMulticastStopsInMidRallyNobodyIsDroppedAndNewcomersUseBroadcast() {
        var lan = SimulatedLan.seeded(4);
        var promises = new Promises(lan);
        lan.withGame(Plans.MATCH, "ann", "bob").runUntilStroke("ann", 2);

        lan.conditions.multicastLoss = 1;
        lan.runCalls("ann", 1);
        lan.join("watcher", Plans.watcher());
        lan.runCalls("watcher", 2);

        promises.checkTheHistory();
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Left.class).isEmpty()
                        && station.all(CourtEvent.Takeover.class).isEmpty());
    }

    @Test
    void joiningByAddressWorksWithBothBlockedAndSurvivesTheTerrain() {
        var lan = SimulatedLan.seeded(5);
        lan.conditions.multicastLoss = 1;
        lan.conditions.broadcastBlocked = true;
        var promises = new Promises(lan);
        Station terrain = lan.join("terrain", Plans.terrain(Plans.MATCH));
        lan.join("ball", Plans.byAddress(Plans.ball(), terrain, null));
        lan.join("ann", Plans.byAddress(Plans.bot("ann"), terrain, null));
        lan.join("bob", Plans.byAddress(Plans.bot("bob"), terrain, null));

        lan.runCalls("bob", 1);
        lan.crash("terrain");
        lan.runCalls("bob", 2);

        promises.checkTheHistory();
        assertThat(lan.running())
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
    }

    @Test
    void aQueryByAddressIsAnsweredForEveryCourtOfThatMachineAndNoOther() {
        var lan = SimulatedLan.seeded(6);
        lan.withGame(Plans.ARCADE, "ann");
        for (String name : List.of("one", "two")) {
            lan.startOn(
                    0x0A000063,
                    name,
                    new Plan(new Plan.Host(name, Plans.ARCADE, 0, 0, 3, false), List.of(), Plan.Wanted.ANY, null, 0));
        }
        lan.run(1);

        for (String name : List.of("one", "two")) {
            Station ball = lan.join("for " + name, Plans.byAddress(Plans.ball(), lan.station("one"), name));
            assertThat(ball.ready().courtName()).isEqualTo(name);
        }
        assertThat(lan.join("any", Plans.byAddress(Plans.watcher(), lan.station("one"), null))
                        .ready()
                        .courtName())
                .isIn("one", "two");
    }

    @Test
    void aJoinerNamesTheSideThatCannotHearIt() {
        var lan = SimulatedLan.seeded(7).withGame(Plans.ARCADE);
        lan.station("terrain").deaf = true;

        Station ann = lan.start("ann", Plans.bot("ann"));
        lan.run(7);

        assertThat(ann.notes)
                .anyMatch(
                        note -> note.contains("hears the court at 10.0.0.1, but that machine does not hear this one"));
    }

    @Test
    void aFloodOfQueriesDrawsATrickleAndKeepsNobodyOut() {
        var lan = SimulatedLan.seeded(8).withGame(Plans.ARCADE);
        List<SimulatedLan.Sent> sent = lan.capture();
        var junk = new JunkSender(lan, new SplittableRandom(8));
        Station ann = lan.start("ann", Plans.byAddress(Plans.bot("ann"), lan.station("terrain"), null));

        for (int tick = 0; tick < 100; tick++) {
            junk.query(100);
            lan.run(0.1);
        }

        assertThat(sent).filteredOn(one -> one.to().equals(JunkSender.ADDRESS)).hasSizeBetween(1, 8 + 4 * 10);
        assertThat(ann.ready().role()).isEqualTo("player");
    }
}
