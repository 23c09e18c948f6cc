package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import squash.net.protocol.Counter;
import squash.sim.rules.Setup;

/** One seeded run in which processes send well-formed nonsense, and then die, so that others inherit it. */
final class Forgeries {
    private Forgeries() {}

    /** Fails on a bug or a hang. Returns how often a court was left as nonsense. */
    static long run(long seed) {
        var random = new SplittableRandom(seed);
        var lan = SimulatedLan.seeded(seed);
        lan.expectsNonsense = true;
        Setup drawn = List.of(Plans.MATCH, Plans.ARCADE, Plans.COLLIDING.sharingBots(true))
                .get(random.nextInt(3));
        boolean isDoubles = seed % 5 == 4;
        Setup setup = isDoubles ? Plans.DOUBLES : drawn;
        lan.join("terrain", Plans.terrain(setup, random.nextInt(2) + (isDoubles ? 2 : 0), random.nextInt(2)));
        lan.join("ball", Plans.ball());
        lan.join("ann", Plans.bot("ann"));
        lan.join("bob", random.nextBoolean() ? Plans.bot("bob") : Plans.person("bob"));
        lan.run(random.nextDouble(4) + (setup.collide() ? 6 : 0));
        String liar = List.of("terrain", "terrain", "ball", "ann").get(random.nextInt(4));
        lan.station(liar).tamper = new Forger(random.split(), random.nextDouble(0.3, 1));
        lan.run(random.nextDouble(0.3, 3));
        lan.crash(liar);
        lan.run(5);
        assertThat(lan.stations).as("datagrams sent on %s", lan).allMatch(station -> station.datagramsSent < 5000);
        return lan.count(Counter.COURT_ABANDONED);
    }
}
