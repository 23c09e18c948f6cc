package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Datagram;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/** The real roles and the real codec on a network in virtual time. One seed repeats a whole run. */
final class SimulatedLan {
    static final double WINDOWS_TICK_SECONDS = 1.0 / 64;

    final long seed;
    final NetworkConditions conditions = new NetworkConditions();
    final List<Station> stations = new ArrayList<>();

    boolean keepsEvents = true;
    boolean expectsNonsense;
    Primitives primitives = CheapPrimitives.ALL;

    /** The account under which a process of that name runs. */
    UnaryOperator<String> accounts = UnaryOperator.identity();
    /** Every machine's timer fires only this often; 0 for exactly when asked. A datagram wakes a process at once. */
    double timerTickSeconds;

    private final SplittableRandom random;
    private final PriorityQueue<Delivery> inFlight =
            new PriorityQueue<>(Comparator.comparingDouble(Delivery::at).thenComparingLong(Delivery::order));
    private final List<Consumer<Sent>> taps = new ArrayList<>();
    private final Map<Integer, Firewall> firewalls = new HashMap<>();

    private final List<Chore> chores = new ArrayList<>();
    private double now;
    private long sends;
    private Sent last;

    enum Way {
        MULTICAST,
        LOOPBACK,
        BROADCAST,
        UNICAST
    }

    record Sent(double at, Station by, Way way, Address to, byte[] bytes, Packet packet) {
        /** Whether it is another's, which a witness passes on. */
        boolean isRelayed() {
            return Station.isRelayed(bytes);
        }

        boolean isCopy() {
            return way == Way.UNICAST && !(packet.message() instanceof Ask);
        }
    }

    private record Delivery(double at, long order, Station to, Datagram datagram) {}

    private SimulatedLan(long seed) {
        this.seed = seed;
        random = new SplittableRandom(seed);
    }

    static SimulatedLan seeded(long seed) {
        return new SimulatedLan(seed);
    }

    SimulatedLan losing(double share) {
        conditions.loss = share;
        return this;
    }

    SimulatedLan delaying(double seconds, double jitter) {
        conditions.delay = seconds;
        conditions.jitter = jitter;
        return this;
    }

    SimulatedLan ticking(double seconds) {
        timerTickSeconds = seconds;
        return this;
    }

    /** A terrain, a ball and these bots, each on a machine of its own, joined in that order. */
    SimulatedLan withGame(Setup setup, String... bots) {
        join("terrain", Plans.terrain(setup));
        join("ball", Plans.ball());
        for (String bot : bots) {
            join(bot, Plans.bot(bot));
        }
        return this;
    }

    /** A closed arcade court with 16 balls and 16 bots, each on a machine of its own. */
    SimulatedLan withFullCourt() {
        join("terrain", Plans.terrain(Setup.arcade(6, new Size(20, 30, 12))));
        for (int index = 0; index < 16; index++) {
            join("ball " + index, Plans.ball());
            join("bot " + index, Plans.bot("bot " + index));
        }
        return this;
    }

    double now() {
        return now;
    }

    Station start(String name, Plan plan) {
        return startOn(0x0A000001 + stations.size(), name, plan);
    }

    Station startOn(int ip, String name, Plan plan) {
        Account account = accountOf(
                name, plan.passphrase() == null ? null : plan.passphrase().text());
        var seeded = new Plan(plan.host(), plan.guests(), plan.wanted(), account.passphrase(), random.nextLong());
        var station =
                new Station(this, name, new Address(ip, 40_000 + stations.size()), account, seeded, random.split());
        stations.add(station);
        return station;
    }

    /** Starts any program on a machine of its own. It gets the station, and the numbers for its ids. */
    Station start(String name, BiFunction<Station, SplittableRandom, Program> maker) {
        return start(name, null, maker);
    }

    Station start(String name, String passphrase, BiFunction<Station, SplittableRandom, Program> maker) {
        var address = new Address(0x0A000001 + stations.size(), 40_000 + stations.size());
        SplittableRandom own = random.split();
        var station =
                new Station(this, name, address, accountOf(name, passphrase), own, made -> maker.apply(made, own));
        stations.add(station);
        return station;
    }

    Account accountOf(String name, String passphrase) {
        var salts = new SplittableRandom(seed << 16 ^ stations.size());
        return new Account(
                CheapPrimitives.keyOf(accounts.apply(name), primitives),
                passphrase == null ? null : new Passphrase(primitives, passphrase, salts));
    }

    /** Starts a process, and runs until it is on a court. */
    Station join(String name, Plan plan) {
        Station station = start(name, plan);
        runUntil(name + " is ready", 20, () -> !station.events.isEmpty());
        return station;
    }

    /** The latest to be started under that name. */
    Station station(String name) {
        return stations.stream()
                .filter(station -> station.name.equals(name))
                .reduce((old, next) -> next)
                .orElseThrow();
    }

    List<Station> running() {
        return stations.stream().filter(Station::isRunning).toList();
    }

    void crash(String name) {
        station(name).crashed = true;
        station(name).stoppedAt = now;
    }

    void quit(String name) {
        station(name).program.quit(station(name).localTime());
        station(name).stoppedAt = now;
    }

    /** Stops the process for a while. What arrives meanwhile waits for it. */
    void freeze(String name, double seconds) {
        station(name).frozenUntil = now + seconds;
    }

    void cutOff(String... names) {
        Arrays.stream(names).forEach(name -> station(name).side = 1);
    }

    void heal() {
        stations.forEach(station -> station.side = 0);
    }

    long count(Counter counter) {
        return stations.stream().mapToLong(station -> station.count(counter)).sum();
    }

    void tap(Consumer<Sent> tap) {
        taps.add(tap);
    }

    /** Everything that is sent from now on. */
    List<Sent> capture() {
        var sent = new ArrayList<Sent>();
        tap(sent::add);
        return sent;
    }

    /** Hands bytes from a stranger's machine to every process. */
    void inject(byte[] bytes, Address from) {
        inject(bytes, from, station -> true);
    }

    void inject(byte[] bytes, Address from, Predicate<Station> reached) {
        running().stream()
                .filter(reached)
                .forEach(
                        station -> inFlight.add(new Delivery(now, sends++, station, new Datagram(bytes, from, false))));
    }

    /** Has this done so often, from now on. */
    void every(double seconds, Runnable work) {
        chores.add(new Chore(seconds, work));
    }

    void run(double seconds) {
        double end = now + seconds;
        while (now < end) {
            step(end);
            for (Chore chore : chores) {
                chore.runIfDue(now);
            }
        }
    }

    /** Returns how long it took. */
    double runUntil(String what, double limitSeconds, BooleanSupplier condition) {
        double start = now;
        while (!condition.getAsBoolean()) {
            if (now - start > limitSeconds) {
                throw new AssertionError("never saw that " + what + ", on " + this);
            }
            run(0.01);
        }
        return now - start;
    }

    /** Runs until this process has told of that many more calls. */
    void runCalls(String name, int more) {
        int wanted = station(name).calls().size() + more;
        while (station(name).calls().size() < wanted) {
            int seen = station(name).calls().size();
            double start = now;
            while (station(name).calls().size() == seen) {
                assertThat(now - start)
                        .as("the wait for a call at " + name + " on " + this)
                        .isLessThan(300);
                run(0.2);
            }
        }
    }

    /** Runs until a rally is on at this process, and its stroke with this number is final. */
    void runUntilStroke(String name, int number) {
        Station station = station(name);
        runUntil(
                "stroke " + number + " is played",
                600,
                () -> station.events.get(station.events.size() - 1) instanceof CourtEvent.Struck struck
                        && struck.stroke().number() == number);
    }

    /** Puts a firewall or a NAT in front of the machine with this address. */
    SimulatedLan guard(int ip, Firewall.Kind kind) {
        firewalls.put(ip, new Firewall(kind));
        return this;
    }

    boolean isGuarded(int ip) {
        return firewalls.containsKey(ip) && !firewalls.get(ip).isAbsent();
    }

    void send(Station from, Way way, Address to, byte[] bytes) {
        send(from, from.address.port(), way, to, bytes);
    }

    void send(Station from, int port, Way way, Address to, byte[] bytes) {
        from.datagramsSent++;
        if (!taps.isEmpty()) {
            var sent = new Sent(
                    now,
                    from,
                    way,
                    to,
                    bytes,
                    last != null && last.bytes() == bytes ? last.packet() : from.account.read(bytes));
            last = sent;
            taps.forEach(tap -> tap.accept(sent));
        }
        int ip = from.address.ip();
        Firewall outward = firewalls.get(ip);
        boolean crosses = way == Way.UNICAST && !to.isLoopback() && to.ip() != ip;
        var source = new Address(ip, crosses && outward != null ? outward.leave(port, to) : port);
        Firewall inward = crosses ? firewalls.get(to.ip()) : null;
        var target = inward == null ? to : new Address(to.ip(), inward.enter(to.port(), source));
        for (Station station : stations) {
            if (station.isRunning() && station.takes(from, way, target) && !isGroupBarred(from, station, way)) {
                if (crosses && target.port() == Station.PORT + 1) {
                    station.queryPortCallers.add(source);
                } else if (crosses) {
                    station.queryPortCallers.remove(source);
                }
                carry(from, source, station, way, bytes);
                // A port that several sockets share gives a unicast to just one of them.
                if (way == Way.UNICAST) {
                    return;
                }
            }
        }
    }

    private boolean isGroupBarred(Station from, Station to, Way way) {
        Firewall outward = firewalls.get(from.address.ip());
        Firewall inward = firewalls.get(to.address.ip());
        return way != Way.UNICAST
                && from.address.ip() != to.address.ip()
                && ((outward != null && !outward.letsGroupsOut()) || (inward != null && !inward.letsGroupsIn()));
    }

    private void carry(Station from, Address source, Station to, Way way, byte[] bytes) {
        if (from.address.ip() == to.address.ip()) {
            var here = new Address(Address.LOOPBACK_IP, source.port());
            inFlight.add(new Delivery(now + 1e-4, sends++, to, new Datagram(bytes, here, way == Way.UNICAST)));
            return;
        }
        boolean multicast = way == Way.MULTICAST;
        if (from.side != to.side
                || to.deaf
                || to.deafTo == from
                || random.nextDouble() < conditions.loss
                || (multicast && random.nextDouble() < conditions.multicastLoss + to.multicastLoss)
                || (way == Way.BROADCAST && conditions.broadcastBlocked)) {
            return;
        }
        for (int copies = random.nextDouble() < conditions.duplicates ? 2 : 1; copies > 0; copies--) {
            double at = now + conditions.delay + conditions.jitter * random.nextDouble();
            if (multicast && conditions.multicastClump > 0) {
                at = Math.ceil(at / conditions.multicastClump) * conditions.multicastClump;
            }
            inFlight.add(new Delivery(at, sends++, to, new Datagram(bytes, source, way == Way.UNICAST)));
        }
    }

    private void step(double end) {
        Station sleeper = null;
        double next = Math.min(end, inFlight.isEmpty() ? end : inFlight.peek().at());
        for (Station station : stations) {
            double wakesAt = station.wakesAt();
            if (wakesAt < next) {
                next = wakesAt;
                sleeper = station;
            }
        }
        // A real thread takes time too, which keeps a deadline that rounds down from being met for ever.
        now = Math.max(now, next) + (sleeper == null ? 0 : 1e-6);
        if (sleeper != null) {
            sleeper.wake();
        }
        while (!inFlight.isEmpty() && inFlight.peek().at() <= now) {
            Delivery delivery = inFlight.poll();
            if (delivery.to().isRunning() && now >= delivery.to().suspendedUntil) {
                delivery.to().backlog.add(delivery.datagram());
            }
        }
    }

    @Override
    public String toString() {
        return "the LAN of seed %d at %.2f s".formatted(seed, now);
    }
}
