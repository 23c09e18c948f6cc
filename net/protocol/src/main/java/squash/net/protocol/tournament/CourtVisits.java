package squash.net.protocol.tournament;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.sim.court.Id;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;

/** The courts that one process is on at once. Each has its own node, and they share the process's sockets. */
final class CourtVisits {
    private final Sockets sockets;
    private final Plan plan;
    private final SigningKey key;
    private final RandomGenerator ids;
    private final RandomGenerator random;
    private final Consumer<Event> observer;
    private final List<Port> ports = new ArrayList<>();
    private final List<Visit> visits = new ArrayList<>();
    private final Deque<Local> local = new ArrayDeque<>();

    private @Nullable Passphrase passphrase;

    record Visit(Id court, Node node, Port port) {}

    /** What one node has multicast. The sockets do not bring that back to the others. */
    private record Local(Port from, Datagram datagram) {}

    /** {@code plan} is the whole process's. */
    CourtVisits(Plan plan, SigningKey key, RandomGenerator ids, Sockets sockets, Consumer<Event> observer) {
        this.plan = plan;
        this.key = key;
        this.ids = ids;
        this.observer = observer;
        random = new SplittableRandom(plan.seed());
        this.sockets = sockets;
    }

    /** From the header, so that no node decodes another court's traffic. Nobody for a query, or for junk. */
    static Id courtOf(Datagram datagram) {
        byte[] bytes = datagram.bytes();
        return bytes.length < Codec.HEADER_BYTES
                ? Id.NOBODY
                : new Id(ByteBuffer.wrap(bytes).getInt(Header.COURT_AT));
    }

    /** Sockets whose groups are added to those of the others. */
    Port newPort() {
        var port = new Port();
        ports.add(port);
        return port;
    }

    /** A private tournament's courts have its key. */
    void encryptWith(@Nullable CourtKey shared) {
        Passphrase typed = plan.passphrase();
        passphrase = typed == null || shared == null ? null : typed.sharing(shared);
    }

    boolean isPrivate() {
        return passphrase != null;
    }

    /**
     * With no guest, it watches. The listener gets that court's events, and so does the user if they are {@code told}.
     *
     * @param guests by the numbers of their seats, in the order of joining
     */
    Visit open(Id court, Plan.Access access, Map<Integer, Plan.Guest> guests, boolean told, Consumer<Event> listener) {
        var wanted = new Plan.Wanted(court.toString(), null, null, false, access);
        var there = new Plan(null, List.copyOf(guests.values()), wanted, passphrase, random.nextLong());
        Port port = newPort();
        var visit = new Visit(
                court,
                new Node(
                        there,
                        List.copyOf(guests.keySet()),
                        key,
                        ids,
                        port,
                        listener.andThen(event -> tell(event, told))),
                port);
        visits.add(visit);
        return visit;
    }

    /** A court for one, which nothing reaches and nothing leaves. */
    Visit openAlone(TournamentSetup terms, int seat, Plan.Guest guest) {
        var setup = Setup.match(terms.points(), terms.games(), terms.bounce());
        var host = new Plan.Host(terms.name(), setup, 0, 1, terms.skill(), false);
        var alone = new Plan(host, List.of(guest), Plan.Wanted.ANY, null, random.nextLong());
        var visit = new Visit(
                Id.NOBODY,
                new Node(alone, List.of(seat), key, ids, Sockets.NOWHERE, event -> tell(event, false)),
                new Port());
        visits.add(visit);
        return visit;
    }

    void close(Visit visit, double now) {
        if (visits.remove(visit)) {
            visit.node().quit(now);
            ports.remove(visit.port());
            listen();
            passOn(now);
        }
    }

    void closeAll(double now) {
        List.copyOf(visits).forEach(visit -> close(visit, now));
    }

    /** Says whether the datagram was one of these courts' own. */
    boolean hear(Datagram datagram, double now) {
        boolean taken = deliver(datagram, null, now);
        passOn(now);
        return taken;
    }

    void wake(double now) {
        for (Visit visit : visits) {
            if (!visit.node().isDone() && now >= visit.node().deadline()) {
                visit.node().wake(now);
                passOn(now);
            }
        }
    }

    double deadline() {
        double deadline = Double.POSITIVE_INFINITY;
        for (Visit visit : visits) {
            deadline = visit.node().isDone()
                    ? deadline
                    : Math.min(deadline, visit.node().deadline());
        }
        return deadline;
    }

    /** Courts come and go all evening, so their notes and failures are no news. */
    private void tell(Event event, boolean told) {
        if (event instanceof Event.Note note) {
            observer.accept(new Event.Detail(note.line()));
        } else if (event instanceof Event.Failed failed) {
            observer.accept(new Event.Detail(failed.reason()));
        } else if (told
                || event instanceof Event.Bug
                || event instanceof Event.Detail
                || event instanceof Event.Heard) {
            observer.accept(event);
        }
    }

    private void passOn(double now) {
        for (Local next = local.poll(); next != null; next = local.poll()) {
            deliver(next.datagram(), next.from(), now);
        }
    }

    private boolean deliver(Datagram datagram, @Nullable Port from, double now) {
        Id court = courtOf(datagram);
        boolean taken = false;
        for (Visit visit : visits) {
            if (!visit.port().equals(from)
                    && !visit.court().equals(Id.NOBODY)
                    && (court.equals(Id.NOBODY) || court.equals(visit.court()))) {
                visit.node().hear(datagram, now);
                taken |= court.equals(visit.court());
            }
        }
        return taken;
    }

    private void listen() {
        sockets.listen(
                ports.stream().flatMap(port -> port.groups.stream()).collect(Collectors.toSet()),
                ports.stream().anyMatch(port -> port.asTerrain));
    }

    final class Port implements Sockets {
        private Set<Integer> groups = Set.of();
        private boolean asTerrain;

        @Override
        public void multicast(int group, byte[] datagram) {
            sockets.multicast(group, datagram);
            if (visits.size() > 1) {
                local.add(new Local(this, new Datagram(datagram, new Address(Address.LOOPBACK_IP, ownPort()), false)));
            }
        }

        @Override
        public void multicastOnThisMachine(int group, byte[] datagram) {
            sockets.multicastOnThisMachine(group, datagram);
        }

        @Override
        public void broadcast(byte[] datagram) {
            sockets.broadcast(datagram);
        }

        @Override
        public void unicast(Address to, byte[] datagram) {
            sockets.unicast(to, datagram);
        }

        @Override
        public void unicastFromQueryPort(Address to, byte[] datagram) {
            sockets.unicastFromQueryPort(to, datagram);
        }

        @Override
        public int ownPort() {
            return sockets.ownPort();
        }

        @Override
        public void listen(Set<Integer> wanted, boolean terrain) {
            groups = wanted;
            asTerrain = terrain;
            CourtVisits.this.listen();
        }
    }
}
