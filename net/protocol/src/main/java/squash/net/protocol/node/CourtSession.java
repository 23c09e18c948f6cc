package squash.net.protocol.node;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.discovery.CourtLocation;
import squash.net.protocol.events.EventLog;
import squash.net.protocol.replica.CourtReplica;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.replica.Snapshots;
import squash.net.protocol.terrain.Roster;
import squash.net.protocol.terrain.Terrain;
import squash.net.protocol.terrain.TerrainElection;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.NetworkHealth;
import squash.sim.game.ScreenState;

/** One stay on one court. It gives this process's roles what they hear, and the time on the court clock. */
public final class CourtSession implements TerrainElection.Outcome {
    /** A wake-up this late means that the process was not running. */
    private static final double PAUSE_SECONDS = 0.25;

    /** An older datagram is a replay, even if this process has not seen it before. */
    private static final double FRESH_SECONDS = 5;

    private final PacketGate gate;
    private final Plan plan;
    private final Role.Context context;
    private final List<LocalSeat> seats;
    private final RandomGenerator ids;
    private final SplittableRandom random;
    private final CourtClock clock;
    private final CourtChannel channel;
    private final CourtReplica replica;
    private final boolean isSigned;
    private final SleepDetector sleep;
    private final KeyExchange keys;
    private final LinkQuality quality = new LinkQuality();
    private final UnicastFallback fallback;
    private final ClockSync clockSync;
    private final EventLog eventLog;
    private final LocalMembers members;
    private final List<Role> roles = new ArrayList<>();
    private final Map<LocalSeat, Role> handshakes = new HashMap<>();
    private final Set<LocalSeat> refused = new LinkedHashSet<>();
    private @Nullable Terrain terrain;
    private @Nullable Departure departure;
    private double deadline = Double.POSITIVE_INFINITY;

    /** {@code again} is whether this process has been on this court before, and has missed what came since. */
    CourtSession(
            PacketGate gate,
            Plan plan,
            CourtLocation location,
            LocalSender voice,
            List<LocalSeat> seats,
            RandomGenerator ids,
            SplittableRandom random,
            boolean again) {
        this.gate = gate;
        this.plan = plan;

        this.seats = seats;
        this.ids = ids;
        this.random = random;
        clock = new CourtClock(location.stamp(), location.heardAt());
        gate.attend(location.court(), location.origin().courtKey());
        channel = new CourtChannel(gate, location.court(), location.group());
        replica = new CourtReplica(
                gate, location.terrain(), location.origin().signer(), location.address(), location.stamp());
        isSigned = !location.origin().signer().equals(Fingerprint.UNSIGNED);
        sleep = new SleepDetector(replica);
        context = new Role.Context(channel, replica, voice, this::depart);
        clockSync = new ClockSync(context, clock);
        eventLog = new EventLog(
                context, seats.stream().map(seat -> seat.voice.id()).toList(), again);
        members = new LocalMembers(context, quality, seats, again, random);
        roles.add(new TerrainElection(context, plan.hostsOnly(), this));
        seats.forEach(seat -> roles.add(handshakeOf(seat)));
        if (seats.isEmpty()) {
            roles.add(new JoinHandshake(context, null));
        }
        roles.add(clockSync);
        keys = new KeyExchange(context);
        roles.add(keys);

        fallback = new UnicastFallback(context, quality);
        if (!plan.wanted().recorded()) {
            roles.add(fallback);
            roles.add(new HolePunching(context));
        }
        roles.add(members);
        roles.add(eventLog);
        channel.listen(replica.isHosted());
    }

    /** The node has added this one to its seats. */
    void seat(LocalSeat seat) {
        // After the earlier seats, which so get the colours and the names that they asked for.
        int place = 1 + handshakes.size();
        roles.add(place, handshakeOf(seat));
        eventLog.expect(seat.voice.id());
        speakAsTheFirstSeat();
    }

    /** The node has taken this one from its seats. */
    void unseat(LocalSeat seat, double local) {
        roles.remove(handshakes.remove(seat));
        refused.remove(seat);
        eventLog.forget(seat.voice.id());
        members.unseat(seat, timeAt(local));
        speakAsTheFirstSeat();
    }

    /** The seats outside the plan for which the court has no room. */
    List<LocalSeat> refused() {
        return List.copyOf(refused);
    }

    private Role handshakeOf(LocalSeat seat) {
        var asThatSeat = new Role.Context(channel, replica, seat.voice, why -> {
            if (why instanceof Departure.Full && !seat.planned) {
                refused.add(seat);
            } else {
                depart(why);
            }
        });
        var handshake = new JoinHandshake(asThatSeat, seat.guest);
        handshakes.put(seat, handshake);
        return handshake;
    }

    /** Only a voice on the roster keeps the clock, bears witness and inherits the court. */
    private void speakAsTheFirstSeat() {
        if (!seats.isEmpty()) {
            roles.stream()
                    .filter(role -> !handshakes.containsValue(role))
                    .forEach(role -> role.speakAs(seats.get(0).voice));
        }
    }

    void noteStances(double local) {
        members.noteStances(clock.at(local));
    }

    Id court() {
        return channel.court();
    }

    Optional<Fingerprint> terrainsKey() {
        return replica.keys().of(replica.terrain());
    }

    boolean hasBegun() {
        return eventLog.hasBegun();
    }

    @Nullable
    Departure departure() {
        return departure;
    }

    /** Makes this process the first terrain of a new court. */
    void found(CourtState first) {
        Id id = replica.terrain();
        run(id.equals(context.voice().id()) ? context.voice() : new LocalSender(id), first);
    }

    /** Says whether the packet was of any concern. */
    boolean hear(Arrival arrival, double local) {
        CourtTime now = timeAt(local);
        boolean here = arrival.court().equals(channel.court());
        // A capture may hold datagrams of any version, and an old one needs no signature.
        boolean ours =
                here && arrival.trusted() && isSigned == !arrival.signer().equals(Fingerprint.UNSIGNED);
        if (ours && isStale(arrival, now)) {
            gate.count(Counter.REPLAYED);
            return false;
        }
        if (ours && !arrival.repeat() && !(mayRunTheCourt(arrival) && keys.binds(arrival, now))) {
            gate.count(Counter.KEY_UNKNOWN);
            return false;
        }
        if (ours && replica.keys().of(arrival.sender()).isPresent() && !channel.speaksWith(arrival.sender())) {
            quality.note(arrival, clockSync.roundTripSeconds() / 2, now);
            fallback.note(arrival, now);
        }
        if (arrival.repeat() || departure != null || arrival.message() instanceof PlayerReport.Notice) {
            return false;
        }
        if (ours) {
            tell(arrival, sleep.hasSlept(arrival, now) ? catchUp(arrival.sentAt(), local) : now);
            return true;
        }
        if (arrival.isLobby()) {
            if (terrain != null) {
                terrain.hearFromTheLobby(arrival, now);
            }
            return terrain != null;
        }
        gate.count(here ? Counter.WRONG_SEAL : Counter.OTHER_COURT);
        return false;
    }

    /** Does what is due, and says when to wake next, in local time. */
    double wake(double local) {
        if (departure != null) {
            return local;
        }
        CourtTime now = timeAt(local);
        members.strike(now);
        members.intend();
        CourtTime next;
        do {
            hearOwnRoles(now);
            next = replica.foreseeMeetings(now).orEarlier(terrain == null ? CourtTime.NEVER : terrain.act(now));
            for (int index = 0; index < roles.size() && departure == null; index++) {
                next = next.orEarlier(roles.get(index).act(now));
            }
        } while (channel.hasLocal() && departure == null);
        deadline = local + Math.max(1e-4, next.secondsSince(now));
        return deadline;
    }

    /** The guests go first, so that the terrain's last word leaves them off the roster. */
    void quit(double local) {
        CourtTime now = timeAt(local);
        members.quit(now);
        seats.forEach(seat -> channel.farewell(seat.voice, Id.NOBODY, replica.terrainAddress(), now));
        eventLog.quit(now);
        if (terrain != null && departure == null) {
            for (Arrival own = channel.nextLocal(); own != null; own = channel.nextLocal()) {
                terrain.hear(own, now);
            }
            terrain.quit(now);
        }
    }

    ScreenUpdate screenUpdate(double local) {
        CourtTime now = clock.at(local);
        if (!hasBegun()) {
            return new ScreenUpdate(new ScreenState.Waiting("Joining the court"), now, local);
        }
        var link = new NetworkHealth(
                clockSync.roundTripSeconds(), quality.loss(), replica.corrections(), fallback.isInUse());
        return new ScreenUpdate(members.view(Snapshots.snapshot(replica, link)), now, local);
    }

    private boolean mayRunTheCourt(Arrival arrival) {
        return !(arrival.message() instanceof CourtReport) || plan.wanted().mayBeRunBy(arrival.signer());
    }

    /**
     * What a witness passes on counts only if it goes further than what is known. An old capture is taken as it is, and
     * a rival's clock may be far behind.
     */
    private boolean isStale(Arrival arrival, CourtTime now) {
        boolean answersThisTerrain = arrival.message() instanceof CourtReport report
                && report.occasion().equals(new CourtReport.Holding(replica.terrain()));
        return isSigned
                && !arrival.isRelayed()
                && !answersThisTerrain
                && now.secondsSince(arrival.sentAt()) > FRESH_SECONDS;
    }

    private CourtTime catchUp(CourtTime stamp, double local) {
        clock.stamped(stamp, local);
        CourtTime now = timeAt(local);
        clock.forgetTheTerrain();
        return now;
    }

    private CourtTime timeAt(double local) {
        CourtTime now = clock.at(local);
        double late = local - deadline > PAUSE_SECONDS ? local - deadline : 0;
        double missed = late + clock.takeJump();
        if (local > deadline) {
            quality.ranLate(local - deadline, now);
        }
        if (missed > 0) {
            replica.forgive(missed, now);
        }
        if (missed > PAUSE_SECONDS) {
            deadline = local;
            gate.count(Counter.OWN_PAUSE);

            roles.forEach(role -> role.paused(missed, now));
            if (terrain != null) {
                terrain.paused(missed, now);
            }
        }
        return now;
    }

    private void hearOwnRoles(CourtTime now) {
        for (Arrival own = channel.nextLocal(); own != null; own = channel.nextLocal()) {
            tell(own, now);
        }
    }

    /** Writes the replica, and says whether the packet made sense. */
    private boolean record(Arrival arrival, CourtTime now) {
        Optional<Departure> flaw = replica.flawOf(arrival);
        flaw.ifPresentOrElse(this::depart, () -> replica.hear(arrival, now));
        keys.bind(arrival);
        return flaw.isEmpty();
    }

    private void tell(Arrival arrival, CourtTime now) {
        if (!record(arrival, now)) {
            return;
        }
        if (terrain != null) {
            terrain.hear(arrival, now);
        }
        for (int index = 0; index < roles.size() && departure == null; index++) {
            roles.get(index).hear(arrival, now);
        }
    }

    private void depart(Departure why) {
        departure = why;
    }

    @Override
    public void follow(Arrival fromHeir, CourtTime now) {
        replica.followTerrain(fromHeir.sender(), fromHeir.signer(), fromHeir.from(), now);
        record(fromHeir, now);
        clock.forgetTheTerrain();
    }

    @Override
    public void inherit(CourtTime now) {
        var heir = new LocalSender(Id.random(ids));
        CourtState state = Roster.inherited(replica, heir.id(), channel::speaksWith, ids);
        replica.followTerrain(heir.id(), replica.keys().own(), null, now);
        clock.forgetTheTerrain();
        channel.listen(true);
        gate.count(Counter.TERRAIN_TAKEN_OVER);
        run(heir, state).act(now);
    }

    private Terrain run(LocalSender terrainVoice, CourtState state) {
        terrain = new Terrain(context.speakingAs(terrainVoice), state, plan.wanted(), ids, random.split());
        return terrain;
    }
}
