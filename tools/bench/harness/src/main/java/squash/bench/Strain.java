package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a court sends when its network is poor, its players crowd one ball, or its processor is busy. */
final class Strain {
    static final int HOSTS = Accuracy.PLAYERS + 1;

    private static final int SCRUMS = 5;
    private static final int SETTLE_SECONDS = 4;
    private static final int SECONDS = 15;
    private static final int BUSY_LOOPS = 4;
    private static final int BUSY_SECONDS = 60;

    private Strain() {}

    static void scrum() throws IOException, InterruptedException {
        var clean = new Sample();
        var lossy = new Sample();
        boolean lean = true;
        for (int run = 0; run < SCRUMS; run++) {
            var guests = new ArrayList<>(Hosts.fill(1, 1, Contender.SQUASH.command(Contender.Part.HOST, 0)));
            guests.addAll(Hosts.fill(2, HOSTS, Contender.SQUASH.command(Contender.Part.PLAYER, 0)));
            double before = kilobytesASecond(guests);
            Hosts.loseEverywhere(HOSTS, 10);
            double after = kilobytesASecond(guests);
            clean.add(before);
            lossy.add(after);
            lean &= after <= 2.5 * before;
            Hosts.loseEverywhere(HOSTS, 0);
            Hosts.killAll(guests);
        }
        Table.goal("8 bots chase one ball, kB/s", clean, "under 12 in every run", clean.percentile(100) < 12);
        Table.goal("the same at 10% loss", lossy, "at most 2.5 x that run's", lean);
    }

    static void oneLossyHost() throws IOException, InterruptedException {
        Hosts.fill(1, 1, Contender.SQUASH.command(Contender.Part.HOST, 0));
        Accuracy.busyPlayers();
        TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
        var copies = CopyCount.begin(HOSTS);
        Hosts.loseMulticast(HOSTS, 40);
        TimeUnit.SECONDS.sleep(2L * SECONDS);
        List<Long> counts = copies.read();
        long unlucky = counts.get(HOSTS - 1);
        long others = sum(counts) - unlucky;
        Table.goal(
                "one of 8 players loses 40% of multicast",
                unlucky + " copies to that one, and " + others + " to others",
                "only that one gets copies",
                unlucky > 0 && others == 0);
    }

    static void busyProcessor() throws IOException, InterruptedException {
        var match = Match.start(0, "--points 99");
        var copies = CopyCount.begin(Match.HOSTS);
        for (int loop = 0; loop < BUSY_LOOPS; loop++) {
            new Guest(1, List.of("sh", "-c", "while :; do :; done")).await("began");
        }
        TimeUnit.SECONDS.sleep(BUSY_SECONDS);
        long copied = sum(copies.read());
        int upsets = Match.upsets(match.all());
        Table.goal(
                "a match beside " + BUSY_LOOPS + " busy loops, for " + BUSY_SECONDS + " s",
                match.ann().events("strike").size() + " strikes, " + upsets + " upsets, " + copied + " copies",
                "no upset, no copies",
                upsets == 0 && copied == 0);
    }

    private static double kilobytesASecond(List<Guest> guests) throws InterruptedException {
        TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
        return Usage.over(SECONDS, guests).kilobytesASecond();
    }

    private static long sum(List<Long> counts) {
        return counts.stream().mapToLong(count -> count).sum();
    }
}
