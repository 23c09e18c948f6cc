package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Datagram;
import squash.net.protocol.GameWish;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.ScreenState;

/** Joining, leaving and playing, on a network that behaves. */
final class CourtTest {
    private final SimulatedLan lan = SimulatedLan.seeded(1);

    @Test
    void aTakenColourGivesWayToTheNextFreeOneAndBallsHaveTheirOwn() {
        lan.join("terrain", Plans.terrain(Plans.ARCADE));

        Station first = lan.join("first", Plans.guest(Part.BOT, "first", Colour.GREEN, Plan.Updates.CHANGE));
        Station second = lan.join("second", Plans.guest(Part.BOT, "second", Colour.GREEN, Plan.Updates.CHANGE));
        Station ball = lan.join("ball", Plans.guest(Part.BALL, "ball", Colour.GREEN, Plan.Updates.CHANGE));

        assertThat(Stream.of(first, second, ball).map(station -> station.ready().colour()))
                .containsExactly(Colour.GREEN, Colour.YELLOW, Colour.GREEN);
    }

    @Test
    void aNewcomerIsToldOfEveryoneByName() {
        lan.withGame(Plans.ARCADE, "ann", "Ωμέγα").run(2);

        Station late = lan.join("late", Plans.bot("late"));
        lan.run(0.1);

        assertThat(late.all(CourtEvent.Joined.class))
                .extracting(CourtEvent.Joined::name)
                .containsExactly("ball", "ann", "Ωμέγα", "late");
    }

    @Test
    void everyoneIsToldWhoQuitAndWhoFellSilent() {
        lan.withGame(Plans.ARCADE, "ann", "bob", "cy").run(1);

        lan.quit("ann");
        lan.crash("bob");
        lan.run(2.4);
        assertThat(lan.station("cy").all(CourtEvent.Left.class)).hasSize(1);
        lan.run(0.8);

        for (String name : List.of("terrain", "ball", "cy")) {
            assertThat(lan.station(name).all(CourtEvent.Left.class))
                    .extracting(left -> List.of(left.id(), left.quit()))
                    .containsExactly(
                            List.of(lan.station("ann").id(), true),
                            List.of(lan.station("bob").id(), false));
        }
    }

    @ParameterizedTest
    @CsvSource({"PERSON, players", "BALL, balls"})
    void theSeventeenthIsToldThatTheCourtIsFull(Part part, String kind) {
        lan.join("terrain", Plans.terrain(Plans.ARCADE));
        IntStream.range(0, 16)
                .forEach(index -> lan.join("m" + index, Plans.guest(part, "m" + index, null, Plan.Updates.CHANGE)));

        Station last = lan.start("last", Plans.guest(part, "last", null, Plan.Updates.CHANGE));
        lan.run(1);

        assertThat(last.failure).startsWith("the court is full: it has 16 " + kind);
        assertThat(last.events).isEmpty();
    }

    @Test
    void twoPlayersMayShareAName() {
        lan.withGame(Plans.ARCADE, "sam").run(1);
        Id first = lan.station("sam").id();

        Station second = lan.start("other sam", Plans.bot("sam"));

        assertThat(lan.runUntil("the second is in", 1, () -> !second.events.isEmpty()))
                .isLessThan(0.3);
        assertThat(second.id()).isNotEqualTo(first);
    }

    @Test
    void ballsQueueAndAreLaunchedInOrderFiveSecondsApart() {
        lan.withGame(Plans.ARCADE);
        Id second = lan.join("second", Plans.ball()).id();
        Id third = lan.join("third", Plans.ball()).id();

        lan.run(12);

        Station terrain = lan.station("terrain");
        assertThat(terrain.all(CourtEvent.Queued.class))
                .extracting(queued -> List.of(queued.ball(), queued.place()))
                .startsWith(List.of(second, 1), List.of(third, 2));
        List<CourtEvent.Launched> launches = terrain.all(CourtEvent.Launched.class);
        assertThat(launches)
                .extracting(CourtEvent.Launched::ball)
                .containsExactly(lan.station("ball").id(), second, third);
        assertThat(launches.get(2).at().secondsSince(launches.get(1).at())).isBetween(5.0, 5.3);
    }

    @Test
    void aJoinerWaitsForACourtAndSaysSo() {
        Station ball = lan.start("ball", Plans.ball());
        lan.run(3);
        assertThat(ball.notes).singleElement().asString().startsWith("waiting for a court");
        assertThat(ball.screenUpdate().state()).isEqualTo(new ScreenState.Waiting("Waiting for a court"));

        lan.start("terrain", Plans.terrain(Plans.ARCADE));

        assertThat(lan.runUntil("the ball is in", 1, () -> !ball.events.isEmpty()))
                .isLessThan(0.1);
    }

    @Test
    void aCourtIsChosenByName() {
        lan.withGame(Plans.ARCADE, "ann");
        Station attic = lan.join(
                "attic",
                new Plan(new Plan.Host("Attic", Plans.ARCADE, 0, 0, 3, false), List.of(), Plan.Wanted.ANY, null, 0));

        Station named =
                lan.join("named", Plans.wanting(Plans.ball(), new Plan.Wanted(" attic ", null, null, false, null)));
        Station any = lan.join("any", Plans.ball());

        assertThat(named.ready().court()).isEqualTo(attic.ready().court());
        assertThat(any.ready().court()).isEqualTo(lan.station("terrain").ready().court());
    }

    @Test
    void theTerrainReportsEveryImpactAndTheBallAgrees() {
        List<SimulatedLan.Sent> sent = lan.capture();
        lan.withGame(Plans.ARCADE, "ann").run(15);

        List<CourtEvent.Bounced> impacts = lan.station("ann").all(CourtEvent.Bounced.class);
        List<CourtTime> reported = sent.stream()
                .filter(one -> one.by().name.equals("terrain") && one.packet().message() instanceof ImpactReport)
                .map(one -> ((ImpactReport) one.packet().message()).at())
                .toList();
        assertThat(impacts).hasSizeGreaterThan(8).allMatch(impact -> reported.contains(impact.at()));
        assertThat(lan.count(Counter.WALL_DISAGREED)).isZero();
    }

    @Test
    void ownersKeepTheirBeats() {
        lan.withGame(Plans.MATCH).join("ann", Plans.person("ann"));
        List<SimulatedLan.Sent> sent = lan.capture();

        lan.run(20);

        Map.of(Message.Type.PLAYER, 0.5, Message.Type.BALL, 1.0, Message.Type.COURT, 0.2, Message.Type.ANNOUNCE, 1.0)
                .forEach((type, beat) -> {
                    double[] times = sent.stream()
                            .filter(one -> one.packet().message().type() == type)
                            .mapToDouble(SimulatedLan.Sent::at)
                            .toArray();
                    double longest = IntStream.range(1, times.length)
                            .mapToDouble(at -> times[at] - times[at - 1])
                            .max()
                            .orElseThrow();
                    assertThat(longest).as(type.label()).isBetween(0.8 * beat, beat + 0.005);
                });
    }

    @Test
    void promise7WatchersSendNothingOnceTheyHaveFoundTheCourt() {
        lan.withGame(Plans.MATCH, "ann", "bob");
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(1);
        List<SimulatedLan.Sent> sent = lan.capture();

        lan.runCalls("watcher", 2);
        Stream.of("ann", "bob", "ball").forEach(lan::quit);
        lan.run(20);

        assertThat(sent).noneMatch(one -> one.by() == watcher).allMatch(one -> one.way() == SimulatedLan.Way.MULTICAST);
        assertThat(watcher.all(CourtEvent.Left.class)).hasSize(3);
    }

    @Property(tries = 12, seed = "6")
    void sixWhoPressPlayAtOnceEndUpOnOneCourtWithNoBot(@ForAll long seed, @ForAll @DoubleRange(max = 0.3) double loss) {
        var office = SimulatedLan.seeded(seed).losing(loss).delaying(0.002, 0.01);
        IntStream.range(0, 6).forEach(index -> office.start("p" + index, Plans.play("p" + index, Plans.MATCH)));

        office.run(6);

        assertThat(office.stations).filteredOn(station -> station.isTerrain).hasSize(1);
        assertThat(office.stations)
                .allSatisfy(station ->
                        assertThat(station.court().players()).hasSize(6).noneMatch(PlayerSnapshot::bot));
    }

    @Test
    void playKeepsToTheRulesThatWereAskedFor() {
        lan.join("arcade", Plans.play("arcade", Plans.ARCADE));

        Station match = lan.join("match", Plans.asking(Plans.play("match", Plans.MATCH), GameWish.Option.RULES));
        lan.run(5);

        assertThat(match.all(CourtEvent.Ready.class))
                .singleElement()
                .extracting(CourtEvent.Ready::setup)
                .isEqualTo(Plans.MATCH);
    }

    @Test
    void theStandInComesBackWhenTheHostIsAloneAgain() {
        Station host = lan.join("host", Plans.play("host", Plans.MATCH));
        lan.run(1);
        lan.join("friend", Plans.play("friend", Plans.MATCH));
        lan.run(1);
        assertThat(host.court().players()).extracting(PlayerSnapshot::name).containsExactly("host", "friend");

        lan.quit("friend");
        lan.run(1);

        assertThat(host.court().players()).extracting(PlayerSnapshot::bot).containsExactly(false, true);
    }

    @Test
    void aRecordingGivesTheEventsThatThePlayersTold() {
        List<SimulatedLan.Sent> sent = lan.capture();
        lan.withGame(Plans.MATCH, "ann", "bob").runCalls("ann", 3);
        var replayed = new ArrayList<CourtEvent>();
        var node = new Node(
                Plan.replaying(null, null, null),
                CheapPrimitives.keyOf("replay"),
                new SplittableRandom(1),
                Sockets.NOWHERE,
                event -> {
                    if (event instanceof CourtEvent onCourt) {
                        replayed.add(onCourt);
                    }
                });

        for (SimulatedLan.Sent one : sent) {
            while (node.deadline() < one.at()) {
                node.wake(Math.max(0, node.deadline()));
            }
            node.hear(new Datagram(one.bytes(), one.by().address, false), one.at());
        }

        Predicate<CourtEvent> isFinal = event -> event instanceof CourtEvent.Struck
                || event instanceof CourtEvent.Bounced
                || event instanceof CourtEvent.Called;
        assertThat(replayed.stream().filter(isFinal))
                .isEqualTo(lan.station("ann").events.stream().filter(isFinal).toList());
    }
}
