package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import squash.bench.Contender.Part;

/** How the game's bytes and CPU grow, with each process on a host of its own. */
final class Growth {
    static final int PLAYER_HOSTS = 21;
    static final int MOST_COURTS = 20;
    static final List<String> PLAYERS_HEAD = List.of(
            "Players", "Watchers", "kB/s", "kB/s a player", "Terrain and ball, % of a core", "Each bot, % of a core");
    static final List<String> COURTS_HEAD = List.of("Courts", "kB/s", "kB/s a court", "Each court, % of a core");

    private static final int SETTLE_SECONDS = 8;
    private static final int SECONDS = 15;

    private Growth() {}

    static void players() throws IOException, InterruptedException {
        var guests = new ArrayList<>(Hosts.fill(1, 1, Contender.SQUASH.command(Part.HOST, 0)));
        int players = 0;
        for (int wanted : List.of(2, 4, 8, 16)) {
            guests.addAll(Hosts.fill(players + 2, wanted + 1, Contender.SQUASH.command(Part.PLAYER, 0)));
            players = wanted;
            printPlayers(players, guests);
        }
        guests.addAll(Hosts.fill(players + 2, PLAYER_HOSTS, Contender.SQUASH.command(Part.WATCHER, 0)));
        printPlayers(players, guests);
    }

    /** Each court is one process: a terrain, a ball, and two house bots who play a match. */
    static void courts() throws IOException, InterruptedException {
        var guests = new ArrayList<Guest>();
        for (int courts : List.of(1, 5, 10, MOST_COURTS)) {
            List<String> court = Contender.squash(0, "terrain --rules match --balls 1 --bots 2");
            guests.addAll(Hosts.fill(guests.size() + 1, courts, court));
            TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
            Usage usage = Usage.over(SECONDS, guests);
            Table.row(
                    courts,
                    usage.kilobytesASecond(),
                    usage.kilobytesASecond() / courts,
                    usage.meanCpuPercent(0, courts));
        }
    }

    private static void printPlayers(int players, List<Guest> guests) throws InterruptedException {
        TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
        Usage usage = Usage.over(SECONDS, guests);
        Table.row(
                players,
                guests.size() - players - 1,
                usage.kilobytesASecond(),
                usage.kilobytesASecond() / players,
                usage.meanCpuPercent(0, 1),
                usage.meanCpuPercent(1, players + 1));
    }
}
