package squash.bench;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.PlayerReport;
import squash.sim.bot.Bot;
import squash.sim.bot.Rehearsal;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.PlayerSight;
import squash.sim.player.Aim;
import squash.sim.player.Attempt;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;

/** What JMH times, on a rally that two bots have really played. */
@State(Scope.Thread)
public class HotPaths {
    private final Codec codec = new Codec();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Rules rules;
    private final Rally rally;
    private final Attempt drive;
    private final Packet packet;
    private final byte[] datagram;

    /** Plays up to the third stroke of a rally. */
    public HotPaths() {
        var court = new Rehearsal(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
        court.addBall();
        court.addBot("Ann", Bot.MAX_SKILL);
        court.addBot("Bob", Bot.MAX_SKILL);
        court.runUntil(
                () -> court.snapshot().rallies().stream()
                        .anyMatch(on -> on.stroke().number() == 3),
                60);
        rules = court.snapshot().rules();
        rally = court.snapshot().rallies().get(0);
        Stroke stroke = rally.stroke();
        PlayerSight striker = court.snapshot().player(stroke.by()).orElseThrow();
        Vec3 stance = striker.motion().positionAt(stroke.at());
        drive = new Attempt(
                Shot.DRIVE, Aim.STRAIGHT, stroke.point(), new Vec3(0, -1, 5), striker.racket(), stance, 0, 1);
        var strike =
                new Strike(rally.opening().ball(), stroke.by(), 1, stroke.at(), stroke.point(), stroke.hit(), stance);
        packet = new Packet(
                new Header(new Id(1), stroke.by(), 1, stroke.at(), false, false),
                new PlayerReport(
                        striker.name(),
                        striker.motion().latest(),
                        Shot.DRIVE,
                        Wishes.READY,
                        List.of(stroke.mark()),
                        List.of(strike)));
        datagram = codec.encode(packet, null);
    }

    @Benchmark
    public byte[] encodeAStrike() {
        return codec.encode(packet, null);
    }

    @Benchmark
    public Decoded decodeAStrike() {
        return codec.decode(datagram);
    }

    @Benchmark
    public Optional<Verdict> flyAShotToItsSecondBounce() {
        return rules.verdict(new Rally(rally.opening(), List.of(Flight.of(rules.court(), rally.stroke()))));
    }

    @Benchmark
    public Vec3 findTheBallForAFrame() {
        return rally.positionAt(rally.stroke().at().plus(random.nextDouble()));
    }

    @Benchmark
    public Hit solveADrive() {
        return rules.play(rally, drive, random);
    }
}
