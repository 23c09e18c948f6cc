package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import squash.bench.Contender.Part;

/**
 * From the loss of a court's host, with its ball in play, until its player has taken over. All the courts run at once,
 * since JGroups takes most of a minute to notice a cable. KryoNet and the floor have no way to replace a host.
 */
final class Failover {
    /** Those that are killed run on host 1, the players on host 2, and those that are unplugged on one each. */
    static final int HOSTS = 8;

    private static final int REPEATS = 3;
    private static final List<Contender> CONTENDERS = List.of(Contender.JGROUPS, Contender.SQUASH);

    private Failover() {}

    private record Trial(Contender contender, int hostNumber, Guest host, Guest heir) {
        boolean isKilled() {
            return hostNumber == 1;
        }
    }

    static void measure() throws IOException, InterruptedException {
        var killed = new Comparison("replacing a host that is killed, s");
        var unplugged = new Comparison("replacing a host that is unplugged, s");
        List<Trial> trials = start();
        TimeUnit.SECONDS.sleep(5);
        var lostAt = new ArrayList<Long>();
        for (Trial trial : trials) {
            lostAt.add(System.nanoTime());
            if (trial.isKilled()) {
                trial.host().kill();
            } else {
                Hosts.unplug(trial.hostNumber());
            }
            TimeUnit.MILLISECONDS.sleep(330);
        }
        for (int index = 0; index < trials.size(); index++) {
            Trial trial = trials.get(index);
            double seconds = (trial.heir().await("takeover") - lostAt.get(index)) / 1e9;
            if (seconds < 0) {
                throw new IllegalStateException(trial.contender().label() + " replaced a host that was alive");
            }
            (trial.isKilled() ? killed : unplugged).of(trial.contender()).add(seconds);
        }
        print(killed, 0.5);
        print(unplugged, 1.5);
    }

    private static void print(Comparison row, double goalSeconds) {
        row.print(
                Contender.JGROUPS,
                "under " + goalSeconds,
                row.of(Contender.SQUASH).percentile(100) < goalSeconds);
    }

    private static List<Trial> start() throws IOException, InterruptedException {
        var started = new ArrayList<Trial>();
        var hosts = new ArrayList<Guest>();
        int courts = 2 * REPEATS * CONTENDERS.size();
        for (int court = 0; court < courts; court++) {
            hosts.add(new Guest(hostOf(court), contenderOf(court).command(Part.HOST, court)));
        }
        for (int court = 0; court < courts; court++) {
            Guest host = hosts.get(court).ready();
            Guest heir = new Guest(2, contenderOf(court).command(Part.PLAYER, court)).ready();
            started.add(new Trial(contenderOf(court), hostOf(court), host, heir));
        }
        return started;
    }

    private static Contender contenderOf(int court) {
        return CONTENDERS.get(court % CONTENDERS.size());
    }

    private static int hostOf(int court) {
        return court < REPEATS * CONTENDERS.size() ? 3 + court : 1;
    }
}
