package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How far each of 8 players is, on the others' screens, from where it is on its own at the same instant. */
final class Accuracy {
    static final List<String> HEAD = List.of("Loss at each host", "kB/s", "Error, p50, cm", "p99", "Samples");

    static final int PLAYERS = 8;
    private static final int SETTLE_SECONDS = 2;
    private static final int SECONDS = 20;

    private Accuracy() {}

    private record Spell(int lossPercent, long fromTick, long untilTick, Usage usage) {}

    static void measure() throws IOException, InterruptedException {
        var guests = new ArrayList<>(Hosts.fill(1, 1, Contender.SQUASH.command(Contender.Part.HOST, 0)));
        List<Guest> players = busyPlayers();
        guests.addAll(players);
        var spells = new ArrayList<Spell>();
        for (int loss : List.of(0, 10, 30)) {
            Hosts.loseEverywhere(guests.size(), loss);
            TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
            long from = System.nanoTime() / PositionLog.TICK_NANOS;
            Usage usage = Usage.over(SECONDS, guests);
            spells.add(new Spell(loss, from, System.nanoTime() / PositionLog.TICK_NANOS, usage));
        }
        var truth = new HashMap<List<Long>, List<Long>>();
        var seen = new ArrayList<List<Long>>();
        for (Guest player : players) {
            player.report("own").forEach(own -> truth.put(own.subList(0, 2), own));
            seen.addAll(player.report("seen"));
        }
        spells.forEach(spell -> print(spell, truth, seen));
    }

    /** From host 2 on: two bots who rally, and six players who never stop running. */
    static List<Guest> busyPlayers() throws IOException, InterruptedException {
        var players = new ArrayList<>(Hosts.fill(2, 3, Probe.command(Probe.BOT, 0)));
        players.addAll(Hosts.fill(4, PLAYERS + 1, Probe.command(Probe.RUNNER, 0)));
        return players;
    }

    private static void print(Spell spell, Map<List<Long>, List<Long>> truth, List<List<Long>> seen) {
        var errors = new Sample();
        for (List<Long> other : seen) {
            List<Long> own = truth.get(other.subList(0, 2));
            if (own != null && other.get(0) >= spell.fromTick() && other.get(0) < spell.untilTick()) {
                errors.add(
                        Math.hypot((double) (own.get(2) - other.get(2)), (double) (own.get(3) - other.get(3))) / 100);
            }
        }
        Table.row(
                spell.lossPercent() + "%",
                spell.usage().kilobytesASecond(),
                errors.median(),
                errors.percentile(99),
                errors.size());
    }
}
