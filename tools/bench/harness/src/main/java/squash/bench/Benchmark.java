package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the measures that are named, or all of them, each on a LAN of its own. It runs in the project's root. */
final class Benchmark {
    private static final String INSIDE = "--inside";

    private static final List<Measure> MEASURES = List.of(
            new Measure("strike", 3, Table.RATIOS, Latency::strike),
            new Measure("bytes", 9, Table.RATIOS, Load::bytes),
            new Measure("find", 2, Table.RATIOS, Discovery::find),
            new Measure("list", 2, Table.RATIOS, Discovery::list),
            new Measure("idle", 1, Table.RATIOS, Load::idle),
            new Measure("failover", Failover.HOSTS, Table.RATIOS, Failover::measure),
            new Measure("play", 1, Table.RATIOS, Windows::firstFrame),
            new Measure("key", 1, Table.GOALS, Windows::key),
            new Measure("frames", 1, Table.GOALS, Frames::rates),
            new Measure("longest", 1, Table.GOALS, Frames::longest),
            new Measure("launcher", 2, Table.GOALS, Windows::launcher),
            new Measure("editions", 1, Table.GOALS, Windows::editions),
            new Measure("replay", 1, Table.GOALS, Replays::firstFrame),
            new Measure("jump", 1, Table.GOALS, Replays::jumps),
            new Measure("sniff-memory", 1, Table.GOALS, () -> LargeFiles.capture("sniff --read")),
            new Measure("replay-memory", 1, Table.GOALS, () -> LargeFiles.capture("replay --text")),
            new Measure("report-memory", 1, Table.GOALS, () -> LargeFiles.capture("report")),
            new Measure("results", 1, Table.GOALS, LargeFiles::results),
            new Measure("private", 2, Table.GOALS, Discovery::joinAPrivateCourt),
            new Measure("cost", Match.HOSTS, Table.GOALS, Load::inPlay),
            new Measure("takeover", Match.HOSTS, Table.GOALS, Ordeals::takeover),
            new Measure("stalls", Match.HOSTS, Table.GOALS, Ordeals::stalls),
            new Measure(
                    "weather", Match.HOSTS, Table.GOALS, Ordeals::weather, List.of("--loss", "30", "--delay", "20+10")),
            new Measure("junk", Match.HOSTS + 1, Table.GOALS, Ordeals::junk),
            new Measure("scrum", Strain.HOSTS, Table.GOALS, Strain::scrum),
            new Measure("unlucky", Strain.HOSTS, Table.GOALS, Strain::oneLossyHost),
            new Measure("busy", Match.HOSTS, Table.GOALS, Strain::busyProcessor),
            new Measure("full", Ordeals.FULL_HOSTS, Table.GOALS, Ordeals::full),
            new Measure("crowd", Ordeals.CROWD_HOSTS, Table.GOALS, Ordeals::crowd),
            new Measure("phone-start", 2, Table.GOALS, PhoneStart::measure),
            new Measure("phone-message", 2, Table.GOALS, Phones::message),
            new Measure("phone-touch", 2, Table.GOALS, Phones::touch),
            new Measure("phone-crowd", 4, Table.GOALS, Phones::crowd),
            new Measure("phone-model", 2, Table.GOALS, Phones::model, List.of("--delay", "10+5")),
            new Measure("sniffer", 4, Table.GOALS, Sniffing::loss),
            new Measure("capture", 3, Table.GOALS, Sniffing::capture),
            new Measure("sniffer-window", 3, Table.GOALS, Sniffing::window),
            new Measure("stream", 2, Table.GOALS, Sniffing::stream),
            new Measure("accuracy", 9, Accuracy.HEAD, Accuracy::measure),
            new Measure("players", Growth.PLAYER_HOSTS, Growth.PLAYERS_HEAD, Growth::players),
            new Measure("courts", Growth.MOST_COURTS, Growth.COURTS_HEAD, Growth::courts),
            new Measure("sharing", Sharing.HOSTS, Sharing.HEAD, Sharing::measure),
            new Measure("micro", 0, Micro.HEAD, Micro::measure));

    /** It goes before the first measure that has peers. */
    private static final Measure ARCHIVES = new Measure("archives", PeerArchives.HOSTS, List.of(), PeerArchives::make);

    private record Measure(String name, int hosts, List<String> head, Work work, List<String> lanOptions) {
        Measure(String name, int hosts, List<String> head, Work work) {
            this(name, hosts, head, work, List.of());
        }
    }

    private interface Work {
        void run() throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0 && arguments[0].equals(INSIDE)) {
            (arguments[1].equals(ARCHIVES.name()) ? ARCHIVES : named(arguments[1]))
                    .work()
                    .run();
            return;
        }
        List<Measure> wanted = arguments.length == 0
                ? MEASURES
                : Stream.of(arguments).map(Benchmark::named).toList();
        List<String> head = List.of();
        boolean failed = wanted.stream().anyMatch(measure -> measure.head().equals(Table.RATIOS)) && !take(ARCHIVES);
        for (Measure measure : wanted) {
            if (!measure.head().equals(head)) {
                head = measure.head();
                Table.head(head);
            }
            failed |= !take(measure);
        }
        System.exit(failed ? 1 : 0);
    }

    /** Says whether it could. */
    private static boolean take(Measure measure) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("tools/lan", "--hosts", Integer.toString(measure.hosts())));
        command.addAll(measure.lanOptions());
        command.addAll(Java.harness(List.of(), Benchmark.class, INSIDE, measure.name()));
        boolean taken = new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
        if (!taken) {
            System.err.println("benchmark: could not measure " + measure.name());
        }
        return taken;
    }

    private static Measure named(String name) {
        Optional<Measure> found =
                MEASURES.stream().filter(measure -> measure.name().equals(name)).findFirst();
        if (found.isEmpty()) {
            System.err.println("benchmark: no measure \"" + name + "\". There are "
                    + MEASURES.stream().map(Measure::name).collect(Collectors.joining(", ")) + ".");
            System.exit(2);
        }
        return found.orElseThrow();
    }
}
