package squash.bench;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.SwingContact;
import squash.sim.player.Wishes;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;

/** What JMH times, on the serve of a match. */
@State(Scope.Thread)
public class HotPaths {
    private final Codec codec = new Codec();
    private final SplittableRandom random = new SplittableRandom(1);
    private final SigningKey key = SigningKey.ofAListener(Primitives.REAL);
    private final Rules rules;
    private final Rally rally;
    private final SwingContact drive;
    private final Packet packet;
    private final byte[] datagram;

    /** Plays the serve. */
    public HotPaths() {
        rules = RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY));
        var serve = new Start.Serve(List.of(new Id(2)), List.of(new Id(3)), ServiceBox.RIGHT, false);
        Rally held = rules.open(new Opening(new Id(4), 1, CourtTime.ofSeconds(60), serve));
        Racket racket = rules.racket(Racket.REAL_CM);
        Vec3 stance = serve.box().serverStance();
        CourtTime at = held.opening().at().plus(1);
        drive = SwingContact.poised(Shot.DRIVE, Aim.STRAIGHT, serve.toss(), Vec3.UP, racket, stance);
        Hit hit = rules.play(held, drive, random);
        var strike =
                new Strike(held.opening().ball(), serve.server(), held.stroke().mark(), at, serve.toss(), hit, stance);
        rally = rules.after(held, strike);
        packet = new Packet(
                new Header(new Id(1), serve.server(), 1, at, false, false),
                new PlayerReport(
                        "north",
                        Move.standing(at, stance),
                        Shot.DRIVE,
                        Wishes.READY,
                        List.of(rally.stroke().mark()),
                        List.of(strike),
                        null,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH));
        datagram = codec.encode(packet, key, /* showsKey= */ false, null);
    }

    @Benchmark
    public byte[] encodeAStrike() {
        return codec.encode(packet, key, /* showsKey= */ false, null);
    }

    @Benchmark
    public Decoded decodeAStrike() {
        return codec.decode(datagram);
    }

    @Benchmark
    public boolean checkItsSignature() {
        return Objects.requireNonNull(
                        Objects.requireNonNull(Codec.envelopeOf(datagram)).open(null))
                .isBy(key.publicKey(), Primitives.REAL);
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
