package squash.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.role.Directory;
import squash.net.role.Event;
import squash.net.role.Node;
import squash.net.role.Observer;
import squash.net.role.Plan;
import squash.net.wire.Part;
import squash.sim.player.Racket;

/**
 * The game's own roles, codec and sockets in a process with a stopwatch: {@code PART COURT}. It prints what it has
 * noted only when its input closes, since printing would disturb the timing.
 */
final class Probe {
    static final String ROAMER = "ROAMER";
    private static final int SKILL = 3;
    private static final Observer SILENT = new Observer() {};

    private Probe() {}

    static List<String> command(String part, int court) {
        return Java.harness(Java.GAME_OPTIONS, Probe.class, part, court);
    }

    public static void main(String[] arguments) throws InterruptedException {
        int port = 9000 + 10 * Integer.parseInt(arguments[1]);
        var bot = new Plan.Guest(
                Part.BOT, "bot " + ProcessHandle.current().pid(), null, Racket.REAL_CM, SKILL, Plan.Updates.CHANGE);
        switch (arguments[0]) {
            case "FINDER" -> timeSearches(port);
            case "STRIKER" -> play(port, bot, new StrokeLog());
            case "WITNESS" -> play(port, null, new StrokeLog());
            case ROAMER -> play(port, bot, new PositionLog());
            default -> throw new IllegalArgumentException("no part " + arguments[0]);
        }
    }

    private static void play(int port, Plan.@Nullable Guest guest, Log log) {
        var observer = new Observer() {
            @Override
            public void event(Event event) {
                if (event instanceof Event.Ready) {
                    System.out.println("ready");
                }
            }
        };
        try (var lan = Lan.open(port, List.of(), observer)) {
            var ids = new SplittableRandom(System.nanoTime());
            var node = new Node(new Plan(null, guest, Plan.Wanted.ANY, null, ids.nextLong()), ids, lan, observer);
            node.showTo(log::note);
            var runner = new Runner(lan, node);
            new Thread(() -> stopAtTheEndOfInput(runner)).start();
            runner.run();
        }
        System.out.println(String.join("\n", log.lines()));
    }

    private static void stopAtTheEndOfInput(Runner runner) {
        try {
            System.in.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        } finally {
            runner.stop();
        }
    }

    /** Each search starts from nothing, as the peers' do: it opens its sockets, asks, and decodes the answer. */
    private static void timeSearches(int port) throws InterruptedException {
        var found = new ArrayList<Long>();
        var ids = new SplittableRandom(System.nanoTime());
        while (found.size() < Contender.SEARCHES) {
            long began = System.nanoTime();
            var runner = new AtomicReference<Runner>();
            var foundAt = new AtomicLong();
            try (var lan = Lan.open(port, List.of(), SILENT)) {
                runner.set(new Runner(lan, new Directory(null, ids, lan, SILENT, courts -> {
                    foundAt.compareAndSet(0, System.nanoTime());
                    Objects.requireNonNull(runner.get()).stop();
                })));
                Objects.requireNonNull(runner.get()).run();
            }
            found.add(foundAt.get() - began);
            Thread.sleep(25);
        }
        found.forEach(nanos -> System.out.println("found " + nanos));
    }
}
