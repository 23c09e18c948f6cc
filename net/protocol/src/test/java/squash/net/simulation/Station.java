package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.events.OwnResults;
import squash.net.protocol.node.Node;
import squash.net.protocol.node.NodeProbe;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.Snapshot;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Call;

/** One process on the simulated LAN, with a clock of its own, and all that it has said. */
final class Station implements Sockets, Consumer<Event> {
    static final int PORT = 9000;

    final String name;
    final Address address;
    final Account account;
    final Program program;

    /** The program, unless it is one of a tournament's. */
    final Node node;

    final List<CourtEvent> events = new ArrayList<>();
    /** When each of the events was told, on the LAN's clock. */
    final List<Double> toldAt = new ArrayList<>();

    /** Of the reports of balls that have reached it. */
    final Set<Header> ballsHeard = new HashSet<>();

    /** When each report of a terrain's reached it, from the terrain itself. */
    final TreeSet<Double> terrainHeardAt = new TreeSet<>();

    /** What it would add to its results file, if its players were people. */
    final List<Stored> stored = new ArrayList<>();

    final List<String> notes = new ArrayList<>();
    final List<Datagram> backlog = new ArrayList<>();
    final Set<Address> queryPortCallers = new HashSet<>();
    final Knocks knocks;
    Set<Integer> groups = Set.of();
    boolean isTerrain;
    boolean crashed;
    /** Its machine has gone too, or never says that a port is closed. */
    boolean refusesNothing;
    /** Its firewall answers every knock as if the port were closed. */
    boolean refusesAll;

    boolean deaf;
    /** On top of the whole network's. */
    double multicastLoss;

    Station deafTo;
    UnaryOperator<Packet> tamper;
    CourtTime cheatedUntil = CourtTime.ZERO;
    int side;
    double frozenUntil;
    double suspendedUntil;
    double stoppedAt = Double.POSITIVE_INFINITY;
    String failure;

    /** The latest that it has been told of. */
    CourtState state;

    boolean hasATournament;

    /** Is told every event too. */
    Consumer<Event> follower = event -> {};

    long datagramsSent;

    private final OwnResults results = new OwnResults(match -> {}, (match, me) -> stored.add(new Stored(match, me)));
    private final SimulatedLan lan;
    private double clockOffset;
    private final double clockRate;
    private double ranAt;

    record Stored(MatchStats match, PlayerStats me) {
        int winningSide() {
            return Math.max(match.winningSide(), match.walkoverTo());
        }

        boolean isWon() {
            return winningSide() == me.side();
        }
    }

    Station(SimulatedLan lan, String name, Address address, Account account, Plan plan, SplittableRandom random) {
        this(lan, name, address, account, random, station -> new Node(plan, account.key(), random, station, station));
    }

    Station(
            SimulatedLan lan,
            String name,
            Address address,
            Account account,
            SplittableRandom random,
            Function<Station, Program> maker) {
        this.lan = lan;
        this.name = name;
        this.address = address;
        this.account = account;
        knocks = new Knocks(lan, this);
        clockOffset = random.nextDouble(-1e5, 1e5);
        clockRate = 1 + random.nextDouble(-1e-4, 1e-4);
        program = maker.apply(this);
        node = program instanceof Node plain ? plain : null;
    }

    double localTime() {
        return clockOffset + clockRate * lan.now();
    }

    /** As a closed lid does: the clock stands still, and nothing waits in a socket. */
    void suspend(double seconds) {
        frozenUntil = lan.now() + seconds;
        suspendedUntil = frozenUntil;
        clockOffset -= clockRate * seconds;
        backlog.clear();
    }

    /** On the LAN's clock. */
    double wakesAt() {
        return isRunning() ? Math.max(frozenUntil, backlog.isEmpty() ? timerFiresAt() : 0) : Double.POSITIVE_INFINITY;
    }

    /** A sleep ends on a tick of this machine's timer. What is due already needs no sleep. */
    private double timerFiresAt() {
        double due = (program.deadline() - clockOffset) / clockRate;
        double tick = lan.timerTickSeconds;
        double phase = address.ip() % 7 * tick / 7;
        return tick == 0 || due <= ranAt ? due : phase + Math.ceil((due - phase) / tick) * tick;
    }

    /** Whether it has found its court or its tournament. */
    boolean hasChosen() {
        return node == null ? hasATournament : node.isOnCourt();
    }

    boolean isRunning() {
        return !crashed && !program.isDone();
    }

    /** As the real runner does: only the node says whether a datagram is worth a wake-up. */
    void wake() {
        ranAt = lan.now();
        backlog.forEach(datagram -> program.hear(datagram, localTime()));
        backlog.clear();
        if (localTime() >= program.deadline()) {
            program.wake(localTime());
        }
    }

    ScreenUpdate screenUpdate() {
        return NodeProbe.screenUpdate(node, localTime());
    }

    Snapshot court() {
        return (Snapshot) screenUpdate().state();
    }

    <E extends CourtEvent> List<E> all(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The latest. */
    CourtEvent.Ready ready() {
        List<CourtEvent.Ready> all = all(CourtEvent.Ready.class);
        return all.get(all.size() - 1);
    }

    Id id() {
        return ready().id();
    }

    List<Call> calls() {
        return all(CourtEvent.Called.class).stream()
                .map(CourtEvent.Called::call)
                .toList();
    }

    long count(Counter counter) {
        return node.counts().getOrDefault(counter, 0L);
    }

    @Override
    public void multicast(int group, byte[] datagram) {
        lan.send(this, SimulatedLan.Way.MULTICAST, new Address(group, PORT), tampered(datagram));
    }

    @Override
    public void multicastOnThisMachine(int group, byte[] datagram) {
        lan.send(this, SimulatedLan.Way.LOOPBACK, new Address(group, PORT), datagram);
    }

    @Override
    public void broadcast(byte[] datagram) {
        lan.send(this, SimulatedLan.Way.BROADCAST, new Address(-1, PORT), datagram);
    }

    @Override
    public void unicast(Address to, byte[] datagram) {
        lan.send(this, SimulatedLan.Way.UNICAST, to, tampered(datagram));
        if (queryPortCallers.contains(to)) {
            unicastFromQueryPort(to, tampered(datagram));
        }
    }

    @Override
    public void unicastFromQueryPort(Address to, byte[] datagram) {
        if (isTerrain) {
            lan.send(this, PORT + 1, SimulatedLan.Way.UNICAST, to, datagram);
        }
    }

    @Override
    public boolean knock(Address to) {
        return knocks.knock(to);
    }

    @Override
    public int ownPort() {
        return address.port();
    }

    @Override
    public void listen(Set<Integer> wanted, boolean asTerrain) {
        groups = wanted;
        isTerrain = asTerrain;
    }

    @Override
    public void accept(Event event) {
        follower.accept(event);
        if (lan.keepsEvents) {
            results.accept(event);
        }
        hasATournament |= event instanceof TournamentProgress;
        state = event instanceof Event.StateChanged changed ? changed.state() : state;
        if (event instanceof CourtEvent onCourt && lan.keepsEvents) {
            events.add(onCourt);
            toldAt.add(lan.now());
        } else if (event instanceof Event.Note note) {
            assertThat(lan.expectsNonsense || !note.line().contains("makes no sense"))
                    .as("%s said on %s: %s", name, lan, note.line())
                    .isTrue();
            notes.add(note.line());
        } else if (event instanceof Event.Detail detail && lan.keepsEvents) {
            notes.add(detail.line());
        } else if (event instanceof Event.Heard heard
                && heard.packet().message() instanceof BallReport
                && lan.keepsEvents) {
            ballsHeard.add(heard.packet().header());
        } else if (event instanceof Event.Heard heard
                && heard.packet().message() instanceof CourtReport
                && !isRelayed(heard.datagram().bytes())
                && lan.keepsEvents) {
            terrainHeardAt.add(lan.now());
        } else if (event instanceof Event.Bug bug) {
            throw new AssertionError("a bug at " + name + " on " + lan, bug.cause());
        } else if (event instanceof Event.Failed failed) {
            failure = failed.reason();
            stoppedAt = lan.now();
        }
    }

    static boolean isRelayed(byte[] datagram) {
        return (datagram[Header.FLAGS_AT] & Header.RELAYED) != 0;
    }

    private byte[] tampered(byte[] datagram) {
        return tamper == null || isRelayed(datagram)
                ? datagram
                : account.write(tamper.apply(account.read(datagram)), datagram);
    }

    @Override
    public String toString() {
        return name;
    }

    boolean takes(Station from, SimulatedLan.Way way, Address to) {
        return switch (way) {
            case MULTICAST -> groups.contains(to.ip());
            case LOOPBACK -> groups.contains(to.ip()) && address.ip() == from.address.ip();
            case BROADCAST -> true;
            case UNICAST ->
                address.ip() == (to.isLoopback() ? from.address.ip() : to.ip())
                        && (to.port() == address.port() || (to.port() == Station.PORT + 1 && isTerrain));
        };
    }
}
