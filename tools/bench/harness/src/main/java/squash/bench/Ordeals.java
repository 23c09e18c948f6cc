package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Puts real matches through crashes, a bad network, a flood and a crowd. */
final class Ordeals {
    static final int FULL_HOSTS = 17;
    static final int CROWD_HOSTS = 33;

    private static final int TAKEOVERS = 4;
    private static final int STALLS = 50;
    private static final int FLOOD_SECONDS = 90;
    private static final int CROWD_MINUTES = 10;
    /** Of the resident size, after the first reading. */
    private static final double FLAT_GROWTH = 0.05;

    private Ordeals() {}

    /** In the second rally, and until both players have told of it. */
    static void takeover() throws IOException, InterruptedException {
        for (boolean killed : List.of(true, false)) {
            var seconds = new Sample();
            boolean agree = true;
            for (int repeat = 0; repeat < TAKEOVERS; repeat++) {
                var match = Match.start(0, "--points 99");
                match.ann().await("\"rally\":2,\"stroke\":1,");
                long lost = System.nanoTime();
                if (killed) {
                    match.terrain().kill();
                } else {
                    match.terrain().stop();
                }
                seconds.add((Math.max(match.ann().await("takeover"), match.bob().await("takeover")) - lost) / 1e9);
                match.awaitCall("\"rally\":2,");
                agree &= Match.agree(List.of(match.ann(), match.bob(), match.ball()));
                Hosts.killAll(match.all());
            }
            double goal = killed ? 0.5 : 0.3;
            Table.goal(
                    "replacing a terrain that " + (killed ? "is killed" : "quits") + " in mid-rally, s",
                    seconds,
                    "within " + goal + ", with each point counted once",
                    agree && seconds.percentile(100) <= goal);
        }
    }

    /** As Wi-Fi does while it scans. */
    static void stalls() throws IOException, InterruptedException {
        var match = Match.start(0, "--points 99");
        match.ann().await("\"stroke\":1,");
        for (int stall = 0; stall < STALLS; stall++) {
            Hosts.unplug(1);
            TimeUnit.MILLISECONDS.sleep(600);
            Hosts.plug(1);
            TimeUnit.MILLISECONDS.sleep(400);
        }
        int upsets = Match.upsets(match.all());
        Table.goal(
                "a terrain whose link stalls for 0.6 s, " + STALLS + " times", upsets + " upsets", "none", upsets == 0);
    }

    static void weather() throws IOException, InterruptedException {
        var match = Match.start(0, "--points 11 --games 1");
        match.awaitCall("\"match\"");
        judge("a match at 30% loss, with 40 ms of jittery delay", match, "", true);
    }

    static void junk() throws IOException, InterruptedException {
        var match = Match.start(0, "--points 99");
        Guest flood = new Guest(Match.HOSTS + 1, Flood.command(FLOOD_SECONDS)).ready();
        TimeUnit.SECONDS.sleep(FLOOD_SECONDS / 3);
        double early = largest(match.all());
        long rate = flood.report("sent").get(0).get(1);
        double late = largest(match.all());
        judge(
                "a match under " + rate + " junk datagrams a second, for " + FLOOD_SECONDS + " s",
                match,
                "; " + growth(early, late),
                match.lets() == 0 && late < early * (1 + FLAT_GROWTH));
    }

    /** The terrain runs the balls, so that a small machine can hold all the processes. */
    static void full() throws IOException, InterruptedException {
        var all = new ArrayList<>(Hosts.fill(1, 1, Contender.squash(0, "terrain 6 20 30 12 --balls 16")));
        all.addAll(Hosts.fill(2, FULL_HOSTS, Contender.squash(0, "bot")));
        endure(all);
    }

    static void crowd() throws IOException, InterruptedException {
        var all = new ArrayList<>(Hosts.fill(1, 1, Contender.squash(0, "terrain 6 20 30 12")));
        for (int host = 2; host <= CROWD_HOSTS; host++) {
            all.addAll(Hosts.fill(host, host, Contender.squash(0, host % 2 == 0 ? "ball" : "bot")));
        }
        endure(all);
    }

    private static void endure(List<Guest> all) throws InterruptedException {
        TimeUnit.MINUTES.sleep(1);
        int atFirst = Match.upsets(all);
        TimeUnit.MINUTES.sleep(CROWD_MINUTES / 2 - 1);
        double early = largest(all);
        Usage usage = Usage.over(60 * CROWD_MINUTES / 2, all);
        double late = largest(all);
        int upsets = Match.upsets(all);
        Table.goal(
                "16 players and 16 balls in " + all.size() + " processes, for " + CROWD_MINUTES + " minutes",
                all.get(0).events("strike").size() + " strikes, " + upsets + " upsets"
                        + (upsets == 0 ? ", " : " (" + atFirst + " in the first minute), ")
                        + Sample.figure(usage.kilobytesASecond()) + " kB/s; " + growth(early, late),
                "no upset, under 60 kB/s, flat memory",
                upsets == 0 && usage.kilobytesASecond() < 60 && late < early * (1 + FLAT_GROWTH));
    }

    private static void judge(String title, Match match, String more, boolean met) throws InterruptedException {
        boolean agree = Match.agree(match.all());
        int upsets = Match.upsets(match.all());
        Table.goal(
                title,
                match.ann().events("call").size() + (agree ? " identical" : " DIFFERING") + " calls, " + match.lets()
                        + " lets, " + upsets + " upsets" + more,
                "identical calls, no upset",
                met && agree && upsets == 0);
    }

    private static double largest(List<Guest> guests) {
        return guests.stream().mapToDouble(Guest::residentMegabytes).max().orElseThrow();
    }

    private static String growth(double early, double late) {
        return "the largest process went from " + Sample.figure(early) + " to " + Sample.figure(late) + " MB";
    }
}
