package squash.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.protocol.node.Node;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Part;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;

/**
 * The game's own roles, codec and sockets in a process with a stopwatch: {@code PART COURT}. It prints what it has
 * noted only when its input closes, since printing would disturb the timing.
 */
final class Probe {
    static final String BOT = "BOT";
    static final String RUNNER = "RUNNER";
    private static final int SKILL = 3;

    private Probe() {}

    static List<String> command(String part, int court) {
        return Java.harness(Java.GAME_OPTIONS, Probe.class, part, court);
    }

    public static void main(String[] arguments) throws InterruptedException {
        int port = 9000 + 10 * Integer.parseInt(arguments[1]);
        switch (arguments[0]) {
            case "FINDER" -> timeSearches(port);
            case "STRIKER" -> play(port, guest(Part.BOT), new StrokeLog());
            case "WITNESS" -> play(port, null, new StrokeLog());
            case BOT -> play(port, guest(Part.BOT), new PositionLog());
            case RUNNER -> play(port, guest(Part.PERSON), new PositionLog());
            default -> throw new IllegalArgumentException("no part " + arguments[0]);
        }
    }

    static SigningKey freshKey() {
        return new SigningKey(Primitives.REAL, () -> new SecureRandom().generateSeed(Primitives.KEY_BYTES));
    }

    private static Plan.Guest guest(Part part) {
        String name = "player " + ProcessHandle.current().pid();
        return new Plan.Guest(part, name, null, Racket.REAL_CM, SKILL, Plan.Updates.CHANGE);
    }

    private static void play(int port, Plan.@Nullable Guest guest, Log log) {
        Consumer<Event> observer = event -> {
            if (event instanceof CourtEvent.Ready) {
                System.out.println("ready");
            }
        };
        try (var lan = Lan.open(port, List.of(), observer)) {
            var ids = new SplittableRandom(System.nanoTime());
            var node = new Node(
                    new Plan(null, Stream.ofNullable(guest).toList(), Plan.Wanted.ANY, null, ids.nextLong()),
                    freshKey(),
                    ids,
                    lan,
                    observer);
            node.showTo(log::note);
            var runner = new Runner(lan, node);
            new Thread(() -> stopAtTheEndOfInput(runner)).start();
            if (guest != null && guest.part() == Part.PERSON) {
                var legs = new Thread(() -> runAbout(runner, node));
                legs.setDaemon(true);
                legs.start();
            }
            runner.run();
        }
        System.out.println(String.join("\n", log.lines()));
    }

    /** To and fro at top speed, turning twice a second on average. */
    private static void runAbout(Runner runner, Node node) {
        var random = new Random();
        while (true) {
            Vec3 way = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).unit();
            long nanos = TimeUnit.MILLISECONDS.toNanos(random.nextInt(300, 700));
            for (Vec3 direction : List.of(way, way.times(-1))) {
                runner.execute(() ->
                        node.intend(0, new Intent(direction, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO)));
                LockSupport.parkNanos(nanos);
            }
        }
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
            try (var lan = Lan.open(port, List.of(), event -> {})) {
                runner.set(new Runner(lan, new LobbyWatcher(null, null, ids, lan, event -> {
                    if (event instanceof Event.Lobby) {
                        foundAt.compareAndSet(0, System.nanoTime());
                        Objects.requireNonNull(runner.get()).stop();
                    }
                })));
                Objects.requireNonNull(runner.get()).run();
            }
            found.add(foundAt.get() - began);
            Thread.sleep(55);
        }
        found.forEach(nanos -> System.out.println("found " + nanos));
    }
}
