package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import squash.bench.Contender.Part;

/** What a court costs while it runs. */
final class Load {
    private static final int REPEATS = 3;
    private static final int SETTLE_SECONDS = 2;
    private static final int WARM_UP_SECONDS = 15;

    private Load() {}

    /** One contender at a time, since a host's count of bytes cannot tell them apart. */
    static void bytes() throws IOException, InterruptedException {
        var bytes = new Comparison("bytes on the wire, 8 players, kB/s");
        for (Contender contender : Contender.values()) {
            var guests = new ArrayList<>(Hosts.fill(1, 1, contender.command(Part.HOST, 0)));
            guests.addAll(
                    contender == Contender.SQUASH
                            ? Accuracy.busyPlayers()
                            : Hosts.fill(2, Accuracy.PLAYERS + 1, contender.command(Part.PLAYER, 0)));
            TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
            // A peer's rate is steady, and the game's follows the play.
            int seconds = contender == Contender.SQUASH ? 15 : 1;
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                bytes.of(contender).add(Usage.over(seconds, guests).kilobytesASecond());
            }
            Hosts.killAll(guests);
        }
        bytes.printAgainst(Contender.FLOOR, 1);
    }

    /** What a match costs its terrain and its ball, and how soon that terrain answers {@code list}. */
    static void inPlay() throws IOException, InterruptedException {
        var match = Match.start(0, "--points 99");
        TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
        Usage usage = Usage.over(60, match.all());
        for (int index = 0; index < 2; index++) {
            double cpu = usage.cpuPercent().get(index);
            double megabytes = match.all().get(index).residentMegabytes();
            Table.goal(
                    index == 0 ? "a terrain in a match" : "a ball in a match",
                    Sample.figure(cpu) + "% of a core, " + Sample.figure(megabytes) + " MB",
                    "under 2% and 100 MB",
                    cpu < 2 && megabytes < 100);
        }
        var found = new Sample();
        for (int repeat = 0; repeat < 7; repeat++) {
            var list = new Guest(4, Contender.SQUASH.command(Part.LIST, 0));
            list.awaitEnd();
            found.add(Double.parseDouble(list.linesWith("foundMs").get(0).replaceFirst(".*:([\\d.]+)}", "$1")));
        }
        Table.goal("`list`, from its query to the answer, ms", found, "within 50", found.percentile(100) <= 50);
    }

    /** All at once: three courts of each. */
    static void idle() throws IOException, InterruptedException {
        List<Contender> contenders = List.of(Contender.values());
        var guests = new ArrayList<Guest>();
        for (int court = 0; court < REPEATS; court++) {
            for (Contender contender : Contender.values()) {
                guests.add(new Guest(1, contender.command(Part.IDLE, court)));
            }
        }
        for (Guest guest : guests) {
            guest.ready();
        }
        TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
        Usage usage = Usage.over(30, guests);
        var memory = new Comparison("an idle terrain's memory, MB");
        var cpu = new Comparison("an idle terrain's CPU, % of a core");
        for (int index = 0; index < guests.size(); index++) {
            Contender contender = contenders.get(index % contenders.size());
            memory.of(contender).add(guests.get(index).residentMegabytes());
            cpu.of(contender).add(usage.cpuPercent().get(index));
        }
        memory.printAgainst(Contender.KRYONET, 1);
        cpu.printAgainst(Contender.KRYONET, 1);
    }
}
