package squash.bench.peers;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** One process's part in a game that a peer carries: it publishes where it is, and follows the others and the ball. */
final class Game {
    private static final int UPDATES_A_SECOND = 20;

    private final Peer peer;
    private final Id id = Id.random(ThreadLocalRandom.current());
    private final Rules rules = RuleSets.of(Setup.arcade(Setup.MAX_WALLS, new Size(3, 3, 3)));
    private final Rally rally = rules.open(new Opening(id, 1, CourtTime.ZERO, new Start.Launch(0)));
    private final Map<Id, Stroke> movers = Collections.synchronizedMap(new HashMap<>());
    private final AtomicReference<@Nullable Flight> ball = new AtomicReference<>();
    private final Queue<long[]> stamps = new ConcurrentLinkedQueue<>();

    Game(Peer peer) {
        this.peer = peer;
    }

    void join() throws Exception {
        peer.join(this::hear, () -> System.out.println("takeover"));
    }

    /** Publishes a position 20 times a second, and between them this many strikes, on average. */
    void move(double strikesASecond) {
        Main.inBackground(() -> {
            long periodNanos = TimeUnit.SECONDS.toNanos(1) / UPDATES_A_SECOND;
            for (long due = System.nanoTime(); true; due += periodNanos) {
                TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
                peer.send(Updates.encode(Updates.MOVE, state()));
                if (ThreadLocalRandom.current().nextDouble(UPDATES_A_SECOND) < strikesASecond) {
                    strikeAfter(ThreadLocalRandom.current().nextLong(periodNanos / 10, periodNanos));
                }
            }
        });
    }

    /** Prints when each stroke was struck or seen here. Printing them as they came would disturb the timing. */
    void report() {
        stamps.forEach(stamp -> System.out.println("stamp " + stamp[0] + " " + stamp[1]));
    }

    /** As in the game, the shot is solved and encoded before the contact. */
    private void strikeAfter(long nanos) throws Exception {
        Stroke met = state();
        Racket racket = rules.racket(Racket.REAL_CM);
        var swing = SwingContact.poised(Shot.DRIVE, new Aim.Toward(0), met.point(), met.velocity(), racket, Vec3.ZERO);
        Hit hit = rules.play(rally, swing, ThreadLocalRandom.current());
        var stroke = new Stroke(1, met.at(), id, met.point(), hit, hit.on(met.velocity()));
        byte[] update = Updates.encode(Updates.STRIKE, stroke);
        TimeUnit.NANOSECONDS.sleep(nanos);
        long struck = System.nanoTime();
        peer.send(update);
        stamps.add(new long[] {stroke.mark(), struck});
    }

    private void hear(byte[] update) {
        Stroke state = Updates.decode(update);
        if (update[0] == Updates.MOVE) {
            movers.put(state.by(), state);
        } else if (!state.by().equals(id)) {
            ball.set(Flight.of(rules.court(), state));
            long seen = System.nanoTime();
            stamps.add(new long[] {state.mark(), seen});
        }
    }

    private Stroke state() {
        var random = ThreadLocalRandom.current();
        var point = new Vec3(random.nextDouble(-1, 1), 1, random.nextDouble(1, 2.5));
        return new Stroke(1, new CourtTime(System.nanoTime() / 1000), id, point, Hit.OPENING, new Vec3(0, -1, 5));
    }
}
