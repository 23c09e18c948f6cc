package squash.net.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.BodySpacing;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;

/** Measures, on every player's screen and a bystander's, how far apart the players stay and how steadily they move. */
final class Spacing {
    private static final double FRAME_SECONDS = 0.02;

    /** A figure that turns back twice within this many frames, visibly each time, trembles. */
    private static final int TREMBLE_FRAMES = 10;

    private static final double VISIBLE_METRES = 0.005;

    private final Map<String, Trail> trails = new HashMap<>();
    private int samples;
    private int apart;
    private int trembles;
    private int reports;
    private double playerSeconds;

    private record Trail(Vec3 place, Vec3 step, int turnedAt) {}

    /** Bots play. Each of the chargers is a person who runs at the next player all the time, with the assist on. */
    Spacing watch(long seed, Setup setup, int bots, int chargers, double delaySeconds, int seconds) {
        var lan = SimulatedLan.seeded(seed).delaying(delaySeconds, 0.002).withGame(setup);
        var screens = new ArrayList<Station>();
        for (int index = 0; index < bots + chargers; index++) {
            String name = "player " + index;
            screens.add(lan.join(name, index < chargers ? Plans.person(name) : Plans.bot(name)));
        }
        screens.add(lan.station("ball"));
        lan.run(2);
        lan.tap(sent -> reports += sent.packet().message() instanceof PlayerReport ? 1 : 0);
        playerSeconds += (double) seconds * (bots + chargers);
        trails.clear();
        var random = new SplittableRandom(seed);
        for (int frame = 0; frame < seconds / FRAME_SECONDS; frame++) {
            for (int index = 0; index < chargers; index++) {
                if (random.nextDouble() < 4 * FRAME_SECONDS) {
                    charge(screens.get(index), index);
                }
            }
            lan.run(FRAME_SECONDS);
            for (Station screen : screens) {
                look(screen, frame);
            }
        }
        return this;
    }

    /** Of the samples, each of which is one player on one screen, and their nearest neighbour. */
    double shareApart() {
        return (double) apart / samples;
    }

    double shareTrembling() {
        return (double) trembles / samples;
    }

    double reportsASecond() {
        return reports / playerSeconds;
    }

    private static void charge(Station person, int index) {
        ScreenUpdate screen = person.screenUpdate();
        Snapshot court = (Snapshot) screen.state();
        List<Vec3> places = places(screen);
        Vec3 way = places.get((index + 1) % places.size()).minus(places.get(index));
        person.node.intend(
                0,
                new Intent(
                        way.unit(),
                        court.firstLocal().map(LocalPlayer::marker).orElse(null) == null ? null : Shot.DRIVE,
                        Aim.STRAIGHT,
                        true,
                        Wishes.READY,
                        LetRequest.NO));
    }

    private void look(Station screen, int frame) {
        List<Vec3> places = places(screen.screenUpdate());
        for (int index = 0; index < places.size(); index++) {
            Vec3 place = places.get(index);
            samples++;
            apart += places.stream()
                                    .filter(other -> other.distanceTo(place) < BodySpacing.TOUCHING)
                                    .count()
                            == 1
                    ? 1
                    : 0;
            Trail last = trails.getOrDefault(screen.name + index, new Trail(place, Vec3.ZERO, -TREMBLE_FRAMES));
            Vec3 step = place.minus(last.place());
            boolean visible = step.length() > VISIBLE_METRES;
            boolean turns = visible && step.unit().dot(last.step().unit()) < -0.5;
            trembles += turns && frame - last.turnedAt() < TREMBLE_FRAMES ? 1 : 0;
            trails.put(
                    screen.name + index,
                    new Trail(place, visible ? step : last.step(), turns ? frame : last.turnedAt()));
        }
    }

    private static List<Vec3> places(ScreenUpdate screen) {
        return ((Snapshot) screen.state())
                .players().stream()
                        .map(PlayerSnapshot::motion)
                        .map(motion -> motion.positionAt(screen.time()))
                        .toList();
    }
}
