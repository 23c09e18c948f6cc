package squash.net.role;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Charter;
import squash.net.wire.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.Link;
import squash.sim.game.Outlook;
import squash.sim.player.Intent;
import squash.sim.rules.Board;

/** One stay on one court. It gives this process's roles what they hear, and the time on the court clock. */
final class Visit {
    /** A wake-up this late means that the process was not running. */
    private static final double PAUSE_SECONDS = 0.25;

    /** On a private court an older datagram is a replay, even if this process has not seen it before. */
    private static final double FRESH_SECONDS = 5;

    private final Edge edge;
    private final Plan plan;
    private final Voice voice;
    private final RandomGenerator ids;
    private final SplittableRandom random;
    private final CourtClock clock;
    private final Channel channel;
    private final Listener listener;
    private final Reception reception = new Reception();
    private final Timekeeper timekeeper;
    private final Chronicle chronicle;
    private final Crew crew;
    private final List<Role> roles = new ArrayList<>();
    private @Nullable Terrain terrain;
    private @Nullable Departure departure;
    private double deadline = Double.POSITIVE_INFINITY;

    /** With a memory, this process has been on this court before, and has missed what came since. */
    Visit(
            Edge edge,
            Plan plan,
            Venue venue,
            Voice voice,
            RandomGenerator ids,
            SplittableRandom random,
            @Nullable Memory memory) {
        this.edge = edge;
        this.plan = plan;
        this.voice = voice;
        this.ids = ids;
        this.random = random;
        clock = new CourtClock(venue.stamp(), venue.heardAt());
        channel = new Channel(edge, venue.court(), venue.group());
        listener = new Listener(edge, venue.terrain(), venue.address());
        timekeeper = new Timekeeper(channel, listener, clock, voice);
        chronicle = new Chronicle(
                edge.observer(), listener, venue.court(), voice.id(), plan.guest() != null, memory != null);
        crew = new Crew(
                channel, listener, reception, voice, plan.guest(), memory == null ? null : memory.stance(), random);
        roles.add(new Succession(channel, listener, clock, voice, plan.hostsOnly(), this::depart, this::inherit));
        roles.add(new Entrance(channel, listener, voice, plan.guest(), this::depart));
        roles.add(timekeeper);
        roles.add(new Witness(channel, listener, voice));
        if (!plan.wanted().recorded()) {
            roles.add(new Copies(channel, listener, reception, voice));
        }
        roles.add(crew);
        roles.add(chronicle);
        channel.listen(listener.isHosted());
    }

    Memory memory(double local) {
        return new Memory(channel.court(), crew.stance(clock.at(local)));
    }

    Id court() {
        return channel.court();
    }

    boolean hasBegun() {
        return chronicle.hasBegun();
    }

    @Nullable
    Departure departure() {
        return departure;
    }

    /** Makes this process the first terrain of a new court. */
    void found(Charter charter) {
        Id id = listener.terrain();
        run(
                id.equals(voice.id()) ? voice : new Voice(id),
                new CourtState(charter, id, 0, 0, 0, List.of(), Board.EMPTY));
    }

    /** Says whether the packet was of any concern. */
    boolean hear(Arrival arrival, double local) {
        CourtTime now = timeAt(local);
        boolean ours = arrival.trusted() && arrival.header().court().equals(channel.court());
        if (ours && edge.isPrivate() && now.secondsSince(arrival.header().time()) > FRESH_SECONDS) {
            edge.count(Counter.REPLAYED);
            return false;
        }
        if (ours && !channel.speaksWith(arrival.sender())) {
            reception.note(arrival, timekeeper.roundTripSeconds() / 2, now);
        }
        if (arrival.repeat() || departure != null) {
            return false;
        }
        if (ours) {
            tell(arrival, now);
            return true;
        }
        if (arrival.message().type().isLobby()) {
            if (terrain != null) {
                terrain.hearFromTheLobby(arrival, now);
            }
            return terrain != null;
        }
        edge.count(arrival.header().court().equals(channel.court()) ? Counter.WRONG_SEAL : Counter.OTHER_COURT);
        return false;
    }

    /** Does what is due, and says when to wake next, in local time. */
    double wake(Intent intent, double local) {
        if (departure != null) {
            return local;
        }
        CourtTime now = timeAt(local);
        crew.intend(intent);
        CourtTime next;
        do {
            hearOwnRoles(now);
            next = terrain == null ? CourtTime.NEVER : terrain.act(now);
            for (int index = 0; index < roles.size() && departure == null; index++) {
                next = next.orEarlier(roles.get(index).act(now));
            }
        } while (channel.hasLocal() && departure == null);
        deadline = local + Math.max(1e-4, next.secondsSince(now));
        return deadline;
    }

    /** The guest goes first, so that the terrain's last word leaves it off the roster. */
    void quit(double local) {
        CourtTime now = timeAt(local);
        crew.quit(now);
        if (plan.guest() != null) {
            channel.farewell(voice, Id.NOBODY, listener.terrainAddress(), now);
        }
        chronicle.quit(now);
        if (terrain != null && departure == null) {
            for (Arrival own = channel.nextLocal(); own != null; own = channel.nextLocal()) {
                terrain.hear(own, now);
            }
            terrain.quit(now);
        }
    }

    Glimpse glimpse(double local) {
        CourtTime now = clock.at(local);
        if (!hasBegun()) {
            return new Glimpse(new Outlook.Waiting("Joining the court"), now, local);
        }
        var link = new Link(
                timekeeper.roundTripSeconds(), reception.loss(), listener.corrections(), channel.wantsCopies());
        return new Glimpse(crew.view(Views.snapshot(listener, link)), now, local);
    }

    private CourtTime timeAt(double local) {
        CourtTime now = clock.at(local);
        double late = local - deadline;
        if (late > PAUSE_SECONDS) {
            deadline = local;
            edge.count(Counter.OWN_PAUSE);
            listener.presence().forgive(late, now);
            reception.excuseLatenessUntil(now.plus(PAUSE_SECONDS));
            roles.forEach(role -> role.paused(late, now));
            if (terrain != null) {
                terrain.paused(late, now);
            }
        }
        return now;
    }

    private void hearOwnRoles(CourtTime now) {
        for (Arrival own = channel.nextLocal(); own != null; own = channel.nextLocal()) {
            tell(own, now);
        }
    }

    private void tell(Arrival arrival, CourtTime now) {
        listener.hear(arrival, now);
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

    private void inherit(CourtTime now) {
        var heir = new Voice(Id.random(ids));
        CourtState state = Roster.inherited(listener, heir.id(), voice.id(), ids);
        listener.followTerrain(heir.id(), null);
        clock.forgetTheTerrain();
        channel.listen(true);
        edge.count(Counter.TERRAIN_TAKEN_OVER);
        run(heir, state).act(now);
    }

    private Terrain run(Voice terrainVoice, CourtState state) {
        terrain = new Terrain(channel, listener, terrainVoice, state, plan.wanted(), ids, random.split(), this::depart);
        return terrain;
    }
}
