package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.wire.Packet;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.rules.Why;

/** What cannot have happened is refused and counted. */
final class PlausibilityTest {
    static Stream<Object[]> cheats() {
        return Stream.of(
                new Object[] {Counter.STRIKE_ILLEGAL_GAIN, Cheats.TOO_MUCH_GAIN},
                new Object[] {Counter.STRIKE_OUT_OF_REACH, Cheats.FROM_AFAR},
                new Object[] {Counter.STRIKE_IN_THE_FUTURE, Cheats.POSTDATED},
                new Object[] {Counter.STRIKE_TOO_EARLY, Cheats.BACKDATED});
    }

    @ParameterizedTest
    @MethodSource("cheats")
    void anImpossibleStrikeNeverBecomesAStroke(Counter reason, UnaryOperator<Packet> cheat) {
        var lan = SimulatedLan.seeded(1).withGame(Plans.ARCADE, "cheat");
        lan.station("cheat").tamper = cheat;

        lan.run(15);

        assertThat(lan.station("ball").count(reason)).isPositive();
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Struck.class).isEmpty());
    }

    @Test
    void aSecondStrikeOutOfTurnIsRefused() {
        var lan = SimulatedLan.seeded(2).delaying(0.03, 0).withGame(Plans.MATCH, "cheat", "bob");
        lan.station("cheat").tamper = Cheats.TWICE;

        lan.runCalls("bob", 2);

        assertThat(lan.station("ball").count(Counter.STRIKE_OUT_OF_TURN)).isPositive();
        List<CourtEvent.Struck> strokes = lan.station("bob").all(CourtEvent.Struck.class);
        assertThat(IntStream.range(1, strokes.size()))
                .noneMatch(at -> strokes.get(at).stroke().number() > 1
                        && strokes.get(at)
                                .stroke()
                                .by()
                                .equals(strokes.get(at - 1).stroke().by()));
    }

    @Test
    void aStrikeRefusedInTurnIsALet() {
        var lan = SimulatedLan.seeded(3).withGame(Plans.MATCH, "ann", "bob");
        lan.runUntilStroke("ann", 1);
        Stroke serve = lan.station("ann").all(CourtEvent.Struck.class).stream()
                .reduce((old, next) -> next)
                .orElseThrow()
                .stroke();
        Station receiver = lan.station(serve.by().equals(lan.station("ann").id()) ? "bob" : "ann");
        receiver.tamper = Cheats.FROM_AFAR;

        lan.runUntil("a strike is refused", 120, () -> lan.count(Counter.STRIKE_OUT_OF_REACH) > 0);
        lan.runCalls("ann", 1);

        assertThat(lan.station("ann").calls())
                .last()
                .extracting(call -> call.verdict().why())
                .isEqualTo(Why.LET);
    }

    @Test
    void aMoveThatIsTooFastIsIgnored() {
        var lan = SimulatedLan.seeded(4).withGame(Plans.ARCADE);
        Station cheat = lan.join("cheat", Plans.person("cheat"));
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(1);
        Vec3 before = watcher.court().players().get(0).motion().positionAt(CourtTime.NEVER);

        cheat.tamper = Cheats.SPRINTING;
        lan.run(2);

        assertThat(watcher.count(Counter.MOVE_IMPOSSIBLE)).isPositive();
        assertThat(watcher.court().players().get(0).motion().positionAt(CourtTime.NEVER))
                .isEqualTo(before);
    }

    @Test
    void aWallThatDisagreesIsCountedAndChangesNothing() {
        var honest = SimulatedLan.seeded(5).withGame(Plans.ARCADE);
        var crooked = SimulatedLan.seeded(5).withGame(Plans.ARCADE);
        crooked.station("terrain").tamper = Cheats.CROOKED_WALLS;

        honest.run(6);
        crooked.run(6);

        assertThat(crooked.count(Counter.WALL_DISAGREED)).isPositive();
        assertThat(crooked.station("ball").all(CourtEvent.Bounced.class))
                .isEqualTo(honest.station("ball").all(CourtEvent.Bounced.class));
    }

    @Test
    void honestPlayersAreNeverRefusedHoweverBadTheNetwork() {
        var lan = SimulatedLan.seeded(6).losing(0.3).delaying(0.02, 0.04).withGame(Plans.ARCADE, "ann", "bob", "cy");

        lan.run(40);

        assertThat(lan.station("ann").all(CourtEvent.Struck.class)).hasSizeGreaterThan(10);
        assertThat(Stream.of(
                        Counter.MOVE_IMPOSSIBLE,
                        Counter.STRIKE_OUT_OF_REACH,
                        Counter.STRIKE_OUT_OF_TURN,
                        Counter.STRIKE_IN_THE_FUTURE))
                .allMatch(counter -> lan.count(counter) == 0);
    }
}
