package squash.net.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.Header;
import squash.net.wire.crypto.Primitives;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;

/** What a whole court sends, and how far its players are on each other's screens from where they are on their own. */
final class Traffic {
    private static final double FRAME_SECONDS = 0.05;
    /** Ethernet, IP and UDP. */
    private static final int HEADER_BYTES = 42;

    final SimulatedLan lan;
    /** By message, and "unicast" for all that goes that way. */
    final Map<String, Double> kilobytesASecond = new TreeMap<>();

    /** Of those, what signatures and keys take. */
    double signing;

    private final SplittableRandom random;
    private final List<Station> players = new ArrayList<>();
    private final List<Station> runners = new ArrayList<>();
    private final List<Double> errors = new ArrayList<>();

    /** Runners never stop, and turn twice a second on average. The terrain runs the balls. */
    Traffic(long seed, Size size, int balls, int bots, int running) {
        lan = SimulatedLan.seeded(seed).delaying(0.0003, 0.001);
        random = new SplittableRandom(seed);
        lan.join("terrain", Plans.terrain(Setup.arcade(6, size), 0, balls));
        IntStream.range(0, bots).forEach(index -> players.add(lan.join("bot " + index, Plans.bot("bot " + index))));
        IntStream.range(0, running)
                .forEach(index -> runners.add(lan.join("runner " + index, Plans.person("runner " + index))));
        players.addAll(runners);
    }

    Traffic measure(double settleSeconds, double seconds) {
        play(settleSeconds);
        errors.clear();
        lan.tap(sent -> kilobytesASecond.merge(
                sent.way() == SimulatedLan.Way.UNICAST
                        ? "unicast"
                        : sent.packet().message().type().label(),
                (sent.bytes().length + HEADER_BYTES) / 1000.0 / seconds,
                Double::sum));
        lan.tap(sent -> signing += (Primitives.SIGNATURE_BYTES
                        + ((sent.bytes()[Header.FLAGS_AT] & Header.SHOWS_KEY) == 0 ? 0 : Primitives.KEY_BYTES))
                / 1000.0
                / seconds);
        play(seconds);
        return this;
    }

    double total() {
        return kilobytesASecond.values().stream().mapToDouble(part -> part).sum();
    }

    double p99Metres() {
        return errors.stream()
                .sorted()
                .skip(errors.size() * 99L / 100)
                .findFirst()
                .orElseThrow();
    }

    private void play(double seconds) {
        for (int frame = 0; frame < seconds / FRAME_SECONDS; frame++) {
            for (Station runner : runners) {
                if (random.nextDouble() < 2 * FRAME_SECONDS) {
                    Vec3 way = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).unit();
                    runner.node.intend(0, new Intent(way, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
                }
            }
            lan.run(FRAME_SECONDS * random.nextDouble(0.5, 1.5));
            Station viewer = players.get(frame % players.size());
            for (Station player : players) {
                if (player != viewer) {
                    errors.add(place(player, player).distanceTo(place(player, viewer)));
                }
            }
        }
    }

    private static Vec3 place(Station player, Station onScreenOf) {
        ScreenUpdate screen = onScreenOf.screenUpdate();
        return ((Snapshot) screen.state())
                .player(player.id())
                .map(seen -> seen.motion().positionAt(screen.time()))
                .orElse(Vec3.ZERO);
    }
}
