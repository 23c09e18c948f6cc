package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.Id;
import squash.sim.interference.Decision;
import squash.sim.player.Appeal;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Withdrawal;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;

/** Promise 6. */
final class AnyBytesTest {
    @Test
    void junkChangesNotOneEvent() {
        var calm = SimulatedLan.seeded(1).withGame(Plans.MATCH, "ann", "bob");
        var stormy = SimulatedLan.seeded(1).withGame(Plans.MATCH, "ann", "bob");
        var junk = new JunkSender(stormy, new SplittableRandom(1));

        for (int tick = 0; tick < 100; tick++) {
            calm.run(0.15);
            stormy.run(0.15);
            junk.strike(100);
        }

        assertThat(stormy.station("ann").all(CourtEvent.Struck.class))
                .extracting(struck -> struck.stroke().by())
                .isNotEmpty()
                .isEqualTo(calm.station("ann").all(CourtEvent.Struck.class).stream()
                        .map(struck -> struck.stroke().by())
                        .toList());
        assertThat(Stream.of(Counter.FOREIGN, Counter.MALFORMED, Counter.OTHER_VERSION))
                .allMatch(counter -> stormy.count(counter) > 0);
    }

    /** On an open court a forger can end a game, but no process. */
    @Property(tries = 10, seed = "2")
    void forgeriesThatDecodeNeitherCrashNorHangAProcess(@ForAll long seed, @ForAll boolean match) {
        var lan = SimulatedLan.seeded(seed);
        lan.expectsNonsense = true;
        var junk = new JunkSender(lan, new SplittableRandom(seed));
        lan.withGame(match ? Plans.MATCH : Plans.ARCADE, "ann", "bob").run(5);

        for (int tick = 0; tick < 500; tick++) {
            lan.inject(junk.forgery(), JunkSender.ADDRESS);
            lan.run(0.01);
        }
        lan.run(3);

        assertThat(lan.stations)
                .allMatch(station -> station.isRunning() || station.failure.startsWith("the court is full"));
        assertThat(lan.stations).allMatch(station -> station.datagramsSent < 5000);
    }

    @Test
    void wellFormedNonsenseIsRefusedWhereItEntersAndReachesNoBug() {
        assertThat(LongStream.range(0, 18).mapToObj(Forgeries::run).flatMap(tally -> tally.forged().stream()))
                .contains(Board.class, Id.class);
    }

    @Test
    @Tag("full")
    void theForgerReachesEveryPartOfTheGame() {
        List<Forgeries.Tally> runs =
                LongStream.range(0, 400).parallel().mapToObj(Forgeries::run).toList();

        assertThat(runs).anyMatch(tally -> tally.abandoned() > 0);
        assertThat(runs.stream().flatMap(tally -> tally.forged().stream()))
                .contains(
                        Withdrawal.class,
                        Round.class,
                        Decision.class,
                        Appeal.class,
                        OptionalInt.class,
                        Map.class,
                        Tournament.class,
                        Score.class);
    }

    @Test
    void aStateThatGivesOneVoiceToTwoMembersIsNonsense() {
        var lan = SimulatedLan.seeded(3).withGame(Plans.ARCADE, "ann", "bob");
        lan.expectsNonsense = true;
        Id ann = lan.station("ann").id();
        lan.station("terrain").tamper = packet -> {
            if (!(packet.message() instanceof CourtReport report)) {
                return packet;
            }
            CourtState state = report.state();
            List<Member> roster = state.roster().stream()
                    .map(member -> member.part().plays()
                            ? member.spokenForBy(ann, member.standing(), member.address())
                            : member)
                    .toList();
            return new Packet(
                    packet.header(),
                    new CourtReport(
                            new CourtState(
                                    state.charter(),
                                    state.terrain(),
                                    state.epoch(),
                                    state.revision() + 1,
                                    state.heard(),
                                    roster,
                                    state.board()),
                            report.occasion()));
        };

        lan.run(0.5);

        assertThat(lan.station("ann").notes).anyMatch(note -> note.contains("one sender speaks for two members"));
    }

    @Test
    void aBugIsCountedApartAndToldOnceAndEndsNoProcess() {
        var bugs = new ArrayList<RuntimeException>();
        var node = new Node(
                Plans.play("ann", Plans.MATCH),
                CheapPrimitives.keyOf("ann"),
                new SplittableRandom(1),
                Sockets.NOWHERE,
                event -> {
                    if (event instanceof Event.Bug bug) {
                        bugs.add(bug.cause());
                    } else if (event instanceof CourtEvent) {
                        throw new ArithmeticException();
                    }
                });

        for (int tick = 0; tick < 100; tick++) {
            node.wake(tick * 0.1);
        }

        assertThat(bugs).singleElement().isInstanceOf(ArithmeticException.class);
        assertThat(node.counts()).doesNotContainKey(Counter.COURT_ABANDONED);
        assertThat(node.counts().get(Counter.BUG)).isGreaterThan(1);
        assertThat(node.isDone()).isFalse();
    }

    @Test
    void aCourtThatMakesNoSenseIsLeftAndFoundAgain() {
        var lan = SimulatedLan.seeded(3).withGame(Plans.ARCADE, "ann");
        lan.expectsNonsense = true;

        lan.station("terrain").tamper = Cheats.NEW_CONFIG;
        lan.runUntil("ann leaves", 1, () -> lan.station("ann").count(Counter.COURT_ABANDONED) > 0);
        lan.station("terrain").tamper = null;
        lan.run(3);

        assertThat(lan.station("ann").all(CourtEvent.Ready.class)).hasSize(2);
    }

    @Test
    void aDamagedAnnouncementOfAnotherVersionIsOnlyCounted() {
        var lan = SimulatedLan.seeded(4);
        Station ball = lan.start("ball", Plans.ball());

        lan.inject(HexFormat.of().parseHex("f55351" + "7f" + "01" + "00".repeat(40)), new Address(0x0A000063, 4000));
        lan.run(0.1);

        assertThat(ball.notes).isEmpty();
        assertThat(ball.count(Counter.OTHER_VERSION)).isOne();
    }
}
