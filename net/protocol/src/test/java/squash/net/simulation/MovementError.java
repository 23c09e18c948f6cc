package squash.net.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;

/** Measures how far two players are, on each other's screens, from where they are on their own, and at what cost. */
final class MovementError {
    private static final double FRAME_SECONDS = 0.02;
    /** Ethernet, IP and UDP. */
    private static final int HEADER_BYTES = 42;

    private final List<Double> errors = new ArrayList<>();
    private long bytes;
    private double playerSeconds;

    /** Bots play a match. People never stop running, and turn twice a second on average. */
    void watch(long seed, Part part, Plan.Updates style, double loss, int seconds) {
        var random = new SplittableRandom(seed);
        var lan = SimulatedLan.seeded(seed)
                .delaying(0.002, 0.004)
                .withGame(part == Part.BOT ? Plans.MATCH : Plans.ARCADE);
        List<Station> players = Stream.of("ann", "bob")
                .map(name -> lan.join(name, Plans.guest(part, name, null, style)))
                .toList();
        lan.losing(loss).run(3);
        lan.tap(sent ->
                bytes += sent.packet().message() instanceof PlayerReport ? sent.bytes().length + HEADER_BYTES : 0);
        playerSeconds += 2.0 * seconds;
        for (int frame = 0; frame < seconds / FRAME_SECONDS; frame++) {
            for (Station player : players) {
                if (part == Part.PERSON && random.nextDouble() < 2 * FRAME_SECONDS) {
                    Vec3 way = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).unit();
                    player.node.intend(0, new Intent(way, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
                }
            }
            lan.run(FRAME_SECONDS);
            List<ScreenUpdate> screens =
                    players.stream().map(Station::screenUpdate).toList();
            for (int player = 0; player < 2; player++) {
                errors.add(place(screens.get(0), player).distanceTo(place(screens.get(1), player)));
            }
        }
    }

    /** Unicast copies count too. */
    double bytesASecond() {
        return bytes / playerSeconds;
    }

    double meanMetres() {
        return errors.stream().mapToDouble(error -> error).average().orElseThrow();
    }

    double p99Metres() {
        return errors.stream()
                .sorted()
                .skip(errors.size() * 99L / 100)
                .findFirst()
                .orElseThrow();
    }

    private static Vec3 place(ScreenUpdate screen, int player) {
        return ((Snapshot) screen.state()).players().get(player).motion().positionAt(screen.time());
    }
}
