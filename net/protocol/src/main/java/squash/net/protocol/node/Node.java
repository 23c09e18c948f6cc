package squash.net.protocol.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.discovery.CourtLocation;
import squash.net.protocol.discovery.CourtSearch;
import squash.net.protocol.discovery.SearchResult;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Groups;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Names;
import squash.sim.player.Intent;

/** One process of the game: it looks for a court or hosts one, stays while it lasts, and then looks again. */
public final class Node implements Program {
    private Plan plan;
    private final RandomGenerator ids;
    private final SplittableRandom random;
    private final PacketGate gate;
    /** In the order of seating. The stay on a court reads this very list. */
    private final List<LocalSeat> seats = new ArrayList<>();

    /** For a time without seats. */
    private LocalSender voice;

    private State state = new Starting();

    private @Nullable Consumer<ScreenUpdate> viewer;
    private @Nullable Id lastCourt;
    private double deadline = Double.NEGATIVE_INFINITY;

    private sealed interface State {}

    private record Starting() implements State {}

    private record Searching(CourtSearch search) implements State {}

    private record OnCourt(CourtSession session) implements State {}

    private record Done() implements State {}

    /** {@code ids} must differ in every process, whatever the plan's seed. */
    public Node(Plan plan, SigningKey key, RandomGenerator ids, Sockets sockets, Consumer<Event> observer) {
        this(plan, IntStream.range(0, plan.guests().size()).boxed().toList(), key, ids, sockets, observer);
    }

    /** With these numbers for the seats of the plan's guests. */
    public Node(
            Plan plan,
            List<Integer> numbers,
            SigningKey key,
            RandomGenerator ids,
            Sockets sockets,
            Consumer<Event> observer) {
        this.plan = plan;
        this.ids = ids;
        random = new SplittableRandom(plan.seed());
        gate = new PacketGate(sockets, observer, key, plan.passphrase());
        plan.guests()
                .forEach(guest -> seats.add(
                        new LocalSeat(numbers.get(seats.size()), guest, true, new LocalSender(Id.random(ids)))));
        voice = seats.isEmpty() ? new LocalSender(Id.random(ids)) : seats.get(0).voice;
    }

    /**
     * Brings one more player to its court, and to each later one. They are among the snapshot's locals once the court
     * has them, and if it is full the event {@link Event.SeatRefused} frees the seat.
     *
     * @param number any that no seat has at present; the plan's guests have those from 0
     */
    public void seat(int number, Plan.Guest player) {
        if (seatAt(number).isPresent() || !player.part().plays()) {
            throw new IllegalArgumentException("seat " + number + " is taken, or its guest is no player");
        }
        var seat = new LocalSeat(number, player, false, new LocalSender(Id.random(ids)));
        seats.add(seat);
        if (state instanceof OnCourt court) {
            court.session().seat(seat);
        }
        deadline = Double.NEGATIVE_INFINITY;
    }

    /** The player at this seat, if there is one, quits the court. The process stays, to watch if it has no other. */
    public void unseat(int number, double now) {
        seatAt(number).ifPresent(seat -> {
            seats.remove(seat);
            if (state instanceof OnCourt court) {
                court.session().unseat(seat, now);
            }
            deadline = Double.NEGATIVE_INFINITY;
        });
    }

    /** Likewise, but the court treats them as one who has gone silent. Their name gets the seat back meanwhile. */
    public void unseatForNow(int number, double now) {
        seatAt(number).ifPresent(seat -> seat.comesBack = true);
        unseat(number, now);
    }

    /** What the person at this seat does from now on. One that has just been freed is no error. */
    public void intend(int number, Intent next) {
        seatAt(number).ifPresent(seat -> seat.intent = next);
        deadline = Double.NEGATIVE_INFINITY;
    }

    /** How the player at this seat looks from now on. */
    public void restyle(int number, Look look) {
        seatAt(number).ifPresent(seat -> seat.guest = seat.guest.looking(look));
        deadline = Double.NEGATIVE_INFINITY;
    }

    /** Leaves its court for a new one of its own, with the same seats. */
    public void hostAfresh(Plan.Host next, double now) {
        if (!isDone()) {
            quit(now);
            plan = new Plan(next, plan.guests(), plan.wanted(), plan.passphrase(), plan.seed());
            takeNewVoices();
            state = host(now);
            deadline = Double.NEGATIVE_INFINITY;
        }
    }

    /** Gives the viewer an update at the end of every wake-up, and as soon as a strike is heard. */
    public void showTo(Consumer<ScreenUpdate> next) {
        viewer = next;
    }

    /** Whether it has found its court, or founded it. */
    public boolean isOnCourt() {
        return state instanceof OnCourt;
    }

    /** None unless it is on a court. */
    public Optional<Fingerprint> terrainsKey() {
        return state instanceof OnCourt court ? court.session().terrainsKey() : Optional.empty();
    }

    /** Stops looking, and founds the court with this id for its guest. Only after the first wake-up. */
    public void found(Id court, Function<Id, CourtState> firstOfTerrain, double now) {
        state = found(court, firstOfTerrain.apply(Id.random(ids)), now);
        deadline = now;
    }

    public Map<Counter, Long> counts() {
        return gate.counts();
    }

    @Override
    public void hear(Datagram datagram, double now) {
        if (!isDone()) {
            gate.admit(datagram, now).ifPresent(heard -> hear(heard, now));
        }
    }

    /** Takes a packet out of an old capture, whose reader has decoded it and checked any seal. */
    public void hearUnsigned(Packet packet, Datagram datagram, double now) {
        hear(gate.admitUnsigned(packet, datagram), now);
    }

    private void hear(Arrival arrival, double now) {
        try {
            if (state instanceof OnCourt court && court.session().hear(arrival, now)) {

                deadline = Math.min(deadline, now);
                if (viewer != null
                        && arrival.message() instanceof PlayerReport report
                        && !report.strikes().isEmpty()) {
                    show(viewer, now);
                }
            } else if (state instanceof Searching searching
                    && searching.search().hear(arrival, now)) {
                deadline = Math.min(deadline, now);
            }
        } catch (RuntimeException bug) {
            survive(bug, now);
        }
    }

    @Override
    public void wake(double now) {
        try {
            if (state instanceof Starting) {
                state = plan.hostsOnly() ? host(now) : search(Id.NOBODY, true, now);
            }
            if (state instanceof Searching searching) {
                decide(searching.search(), now);
            }
            if (state instanceof OnCourt court) {
                stay(court.session(), now);
            }
            if (viewer != null) {
                show(viewer, now);
            }
        } catch (RuntimeException bug) {
            survive(bug, now);
        }
    }

    @Override
    public double deadline() {
        return deadline;
    }

    @Override
    public void quit(double now) {
        if (state instanceof OnCourt court) {
            court.session().quit(now);
        }
        state = new Done();
    }

    @Override
    public boolean isDone() {
        return state instanceof Done;
    }

    /** Shows the viewer the court as the last wake-up left it. */
    void show(Consumer<ScreenUpdate> to, double now) {
        if (state instanceof OnCourt court) {
            to.accept(court.session().screenUpdate(now));
        } else if (state instanceof Searching searching) {
            to.accept(ScreenUpdate.waiting(searching.search().waitingFor(now), now));
        }
    }

    private Optional<LocalSeat> seatAt(int number) {
        return seats.stream().filter(seat -> seat.number == number).findFirst();
    }

    private void takeNewVoices() {
        seats.replaceAll(old -> new LocalSeat(old.number, old.guest, old.planned, new LocalSender(Id.random(ids))));
        voice = seats.isEmpty() ? new LocalSender(Id.random(ids)) : seats.get(0).voice;
    }

    private Searching search(Id preferred, boolean isFirst, double now) {
        gate.attend(Id.NOBODY, null);
        return new Searching(new CourtSearch(gate, plan, Id.random(ids), preferred, isFirst, now));
    }

    private void decide(CourtSearch search, double now) {
        SearchResult<CourtLocation> result = search.decide(now);
        if (result instanceof SearchResult.Found<CourtLocation> found) {
            state = enter(found.place());
        } else if (result instanceof SearchResult.Refused<CourtLocation> refused) {
            fail(refused.reason());
        } else if (result instanceof SearchResult.NotYet<CourtLocation> notYet) {
            deadline = notYet.deadline();
        } else {
            state = host(now);
        }
    }

    private OnCourt host(double now) {
        Plan.Host host = Objects.requireNonNull(plan.host());
        int group = ids.nextInt(Groups.COURTS);
        String name = Names.tidyTitle(host.name());
        boolean yields = !plan.guests().isEmpty();
        var config = new CourtConfig(
                name,
                host.setup(),
                group,
                host.bots(),
                host.balls(),
                host.skill(),
                host.style(),
                host.botsStandIn(),
                yields);
        Id terrain = plan.guests().isEmpty() ? voice.id() : Id.random(ids);

        return found(Id.random(ids), CourtState.empty(config, terrain), now);
    }

    private OnCourt found(Id court, CourtState first, double now) {
        OnCourt founded = enter(new CourtLocation(
                court, first.charter().group(), first.terrain(), gate.founder(), null, CourtTime.ZERO, now));
        founded.session().found(first);
        return founded;
    }

    private OnCourt enter(CourtLocation location) {
        boolean again = location.court().equals(lastCourt);
        return new OnCourt(new CourtSession(
                gate, plan, location, seats.isEmpty() ? voice : seats.get(0).voice, seats, ids, random.split(), again));
    }

    private void stay(CourtSession session, double now) {
        deadline = session.wake(now);
        for (LocalSeat seat : session.refused()) {
            unseat(seat.number, now);
            gate.tell(new Event.SeatRefused(seat.number));
        }
        Departure departure = session.departure();
        if (departure instanceof Departure.Full) {
            full(now);
        } else if (departure instanceof Departure.Unplayable unplayable) {
            fail("cannot play on this court: " + unplayable.reason() + ". Use the same release on both machines.");
        } else if (departure instanceof Departure.Ended ended) {
            boolean moves = !ended.movesTo().equals(Id.NOBODY);
            gate.tell(new Event.Note(moves ? "moving to a court with more people" : "the court has ended"));
            leave(ended.movesTo(), now);
        } else if (departure instanceof Departure.Nonsense nonsense) {
            gate.count(Counter.COURT_ABANDONED);
            gate.tell(
                    new Event.Note("the court's state makes no sense (" + nonsense.reason() + "), so starting afresh"));
            startAfresh(now);
        } else if (departure instanceof Departure.VoiceTaken) {
            leave(session.court(), now);
            takeNewVoices();
        } else if (departure instanceof Departure.Rejoin rejoin) {
            leave(Id.NOBODY, now);
            OnCourt court = enter(CourtLocation.of(rejoin.fromTerrain(), rejoin.group(), now));
            state = court;
            court.session().hear(rejoin.fromTerrain(), now);
        }
    }

    private void full(double now) {
        if (plan.host() == null) {
            fail("the court is full: it has " + Member.MAX_OF_A_KIND + (plan.plays() ? " players" : " balls")
                    + ". Try later, or host another with `squash terrain`.");
        } else {
            leave(Id.NOBODY, now);
        }
    }

    /** A player keeps its voice, by which a court knows it again. A ball's old self may have been adopted. */
    private void leave(Id preferred, double now) {
        if (state instanceof OnCourt court && court.session().hasBegun()) {
            lastCourt = court.session().court();
            court.session().noteStances(now);
        }
        if (seats.stream().noneMatch(seat -> seat.guest.part().plays())) {
            takeNewVoices();
        }
        state = search(preferred, false, now);
        deadline = now;
    }

    /** Bad input is refused where it enters, so this is a fault of the game's. It need not end anyone's evening. */
    private void survive(RuntimeException bug, double now) {
        gate.count(Counter.BUG);
        if (counts().getOrDefault(Counter.BUG, 0L) == 1) {
            gate.tell(new Event.Bug(bug));
        }
        startAfresh(now);
    }

    /** After a pause, so that a fault that repeats does not spin. */
    private void startAfresh(double now) {
        leave(state instanceof OnCourt court ? court.session().court() : Id.NOBODY, now + 1);
    }

    private void fail(String reason) {
        state = new Done();
        gate.tell(new Event.Failed(reason));
    }
}
