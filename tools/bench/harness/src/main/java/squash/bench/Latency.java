package squash.bench;

import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import squash.bench.Contender.Part;

/**
 * From a strike on host 2 to its flight on host 3, with the court on host 1. All four contenders play at once, so that
 * they meet the same machine, and each repeat has fresh processes. The hosts share one monotonic clock. For each, the
 * clock starts when the striker's thread wakes to send a strike that it has encoded already, and stops when the witness
 * has the flight where a window would look for it.
 */
final class Latency {
    private static final int REPEATS = 3;
    private static final int WARM_UP_SECONDS = 30;
    private static final int SECONDS = 30;

    private Latency() {}

    private record Trio(Guest host, Guest striker, Guest witness) {}

    static void strike() throws IOException, InterruptedException {
        var median = new Comparison("from a strike to its flight on another host, p50, ms");
        var tail = new Comparison("the same, p99 of all repeats, ms");
        var all = new EnumMap<Contender, Sample>(Contender.class);
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            var trios = new EnumMap<Contender, Trio>(Contender.class);
            for (Contender contender : Contender.values()) {
                trios.put(contender, start(contender));
            }
            TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
            long from = System.nanoTime();
            TimeUnit.SECONDS.sleep(SECONDS);
            long until = System.nanoTime();
            for (Map.Entry<Contender, Trio> trio : trios.entrySet()) {
                Sample delays = delays(trio.getValue(), from, until);
                median.of(trio.getKey()).add(delays.median());
                all.computeIfAbsent(trio.getKey(), first -> new Sample()).addAll(delays);
            }
        }
        boolean met = median.ratioTo(Contender.FLOOR) <= 1.3
                && median.ratioTo(Contender.KRYONET) < 1
                && median.ratioTo(Contender.JGROUPS) < 1;
        median.print(Contender.FLOOR, "at most 1.3 x, and ahead of both peers", met);
        all.forEach((contender, delays) -> tail.of(contender).add(delays.percentile(99)));
        tail.print(
                Contender.FLOOR,
                "ahead of both peers",
                tail.ratioTo(Contender.KRYONET) < 1 && tail.ratioTo(Contender.JGROUPS) < 1);
    }

    /** In a small box, one bot strikes about as often as the peers do. */
    private static Trio start(Contender contender) throws IOException, InterruptedException {
        List<String> court = contender == Contender.SQUASH
                ? Contender.squash(0, "terrain 6 3 3 3 --balls 2")
                : contender.command(Part.HOST, 0);
        Guest host = new Guest(1, onCore(0, court)).ready();
        var striker = new Guest(2, onCore(0, contender.command(Part.STRIKER, 0)));
        var witness = new Guest(3, onCore(1, contender.command(Part.WITNESS, 0)));
        return new Trio(host, striker.ready(), witness.ready());
    }

    /** A witness has a core apart from its striker and its court, as it would on a machine of its own. */
    private static List<String> onCore(int core, List<String> command) {
        return Stream.concat(Stream.of("taskset", "-c", Integer.toString(core)), command.stream())
                .toList();
    }

    private static Sample delays(Trio trio, long from, long until) throws IOException, InterruptedException {
        var seen = new HashMap<Long, Long>();
        trio.witness().report("stamp").forEach(stamp -> seen.putIfAbsent(stamp.get(0), stamp.get(1)));
        var delays = new Sample();
        for (List<Long> stamp : trio.striker().report("stamp")) {
            long struck = stamp.get(1);
            if (struck >= from && struck < until) {
                delays.add((seen.getOrDefault(stamp.get(0), Long.MAX_VALUE) - struck) / 1e6);
            }
        }
        trio.host().kill();
        return delays;
    }
}
