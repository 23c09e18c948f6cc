package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Sockets;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.message.Address;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.player.Aim;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Move;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;

/** Loss is repaired where that is cheapest. */
final class TrafficTest {
    @ParameterizedTest
    @CsvSource({"0.1, 21, 0.03", "0.3, 34, 0.08"})
    void whereAllPathsLoseAlikeStateIsRepeatedOnTheGroup(double loss, double kilobytes, double metres) {
        var traffic = new Traffic(1, Size.REGULATION, 1, 2, 6);
        traffic.lan.losing(loss);

        traffic.measure(2, 8);

        assertThat(traffic.total() - traffic.signing).isLessThan(kilobytes);
        assertThat(traffic.p99Metres()).isLessThan(metres);
        assertThat(traffic.lan.count(Counter.MOVE_IMPOSSIBLE)).isZero();
    }

    /** The first is what bare multicast takes for the same game. They are measured for as long as in the benchmark. */
    @ParameterizedTest
    @CsvSource({"2, 6, 14.2", "8, 0, 12"})
    void eightPlayersKeepToTheirBudgetWithEveryDatagramSigned(int bots, int runners, double kilobytes) {
        assertThat(new Traffic(1, Size.REGULATION, 1, bots, runners)
                        .measure(2, 15)
                        .total())
                .isLessThan(kilobytes);
    }

    @Test
    void onlyTheOneWhoseMulticastIsLostGetsCopies() {
        var traffic = new Traffic(2, Size.REGULATION, 1, 2, 6);
        Station unlucky = traffic.lan.station("runner 0");
        unlucky.multicastLoss = 0.4;
        List<SimulatedLan.Sent> sent = traffic.lan.capture();

        traffic.measure(0, 15);

        List<SimulatedLan.Sent> copies =
                sent.stream().filter(SimulatedLan.Sent::isCopy).toList();
        assertThat(copies).extracting(SimulatedLan.Sent::to).containsOnly(unlucky.address);
        assertThat(copies.stream().map(SimulatedLan.Sent::by).distinct()).hasSize(8);
        assertThat(unlucky.court().link().copies()).isTrue();
    }

    @Test
    void aProcessThatIsStarvedDoesNotBlameTheNetwork() {
        var lan = SimulatedLan.seeded(3).withGame(Plans.MATCH, "ann", "bob");
        List<SimulatedLan.Sent> sent = lan.capture();

        for (int slice = 0; slice < 50; slice++) {
            lan.freeze("ann", 0.2);
            lan.run(0.21);
        }

        assertThat(sent).isNotEmpty().noneMatch(SimulatedLan.Sent::isCopy);
    }

    @Test
    void pastTheBudgetCopiesAreLeftOutButNoneOfAStrike() {
        var copied = new ArrayList<Address>();
        var sockets = new Sockets() {
            @Override
            public void unicast(Address to, byte[] datagram) {
                copied.add(to);
            }
        };
        var gate = new PacketGate(sockets, event -> {}, CheapPrimitives.keyOf("ann"), null);
        var channel = new CourtChannel(gate, new Id(1), 0);
        var voice = new LocalSender(new Id(2));
        List<Address> peers =
                IntStream.range(0, 16).mapToObj(host -> new Address(host, 4000)).toList();
        peers.forEach(peer -> channel.copyTo(peer, peers, CourtTime.ZERO));
        Move still = Move.standing(CourtTime.ZERO, Vec3.ZERO);
        for (int report = 0; report < 200; report++) {
            channel.say(
                    voice,
                    new PlayerReport(
                            "ann",
                            still,
                            null,
                            Wishes.NONE,
                            List.of(),
                            List.of(),
                            null,
                            Id.NOBODY,
                            null,
                            BodyLanguage.FRESH),
                    CourtTime.ZERO);
        }
        assertThat(copied).hasSizeBetween(16, 200 * 16 / 2);
        assertThat(gate.counts().get(Counter.OVER_BUDGET)).isEqualTo(200 * 16 - copied.size());
        copied.clear();

        var strike =
                new Strike(new Id(3), voice.id(), 0, CourtTime.ZERO, Vec3.ZERO, Hit.ofRacket(Vec3.UP, 1), Vec3.ZERO);
        channel.say(
                voice,
                new PlayerReport(
                        "ann",
                        still,
                        null,
                        Wishes.NONE,
                        List.of(),
                        List.of(strike),
                        null,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH),
                CourtTime.ZERO);

        assertThat(copied).containsExactlyInAnyOrderElementsOf(peers);
    }

    @Test
    void aPlayerWhoKnocksUpAgainstTheFrontWallFloodsNobody() {
        var lan = SimulatedLan.seeded(1).withGame(Plans.MATCH);
        Station ann = lan.join("ann", Plans.person("ann"));
        ann.node.intend(0, Club.HASTY);
        lan.run(3);
        ann.node.intend(
                0, new Intent(new Vec3(0.1, 0, -1), Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));

        lan.run(20);

        assertThat(ann.all(CourtEvent.Struck.class)).hasSizeBetween(1, 4 * 23);
    }
}
