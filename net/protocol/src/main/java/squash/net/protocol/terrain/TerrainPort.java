package squash.net.protocol.terrain;

import java.util.HashSet;
import java.util.Set;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Knocks at the port of a terrain whose beat is late. The machine of a killed process refuses a knock, which a lossy or
 * stalled link never does. But some firewalls refuse for a process that lives, so each terrain's port is tried first.
 */
final class TerrainPort extends Role {
    private static final int TRIALS = 10;
    private static final int MAX_WITNESSES = 256;
    private static final double TRIAL_EVERY_SECONDS = 0.1;
    private static final double KNOCK_EVERY_SECONDS = 0.06;

    private Id terrain = Id.NOBODY;
    private State state = new Guarded();
    private CourtTime knockAt = CourtTime.ZERO;

    private sealed interface State {}

    private record OnTrial(int knocksLeft) implements State {}

    private record Open() implements State {}

    /** A witness is known by its port, since each process may see its machine at another address. */
    private record Closed(CourtTime since, Set<Integer> witnesses) implements State {}

    /** It was refused while the terrain lived, so a refusal says nothing. */
    private record Guarded() implements State {}

    TerrainPort(Context context) {
        super(context);
    }

    boolean isClosed() {
        return state instanceof Closed && terrain.equals(replica.terrain());
    }

    /** Whether every other process has since passed on the last that it heard, so that no newer state can turn up. */
    boolean isClosedToAll() {
        return isClosed()
                && state instanceof Closed closed
                && replica.addressesBut(channel::speaksWith).values().stream()
                        .allMatch(address -> closed.witnesses().contains(address.port()));
    }

    /** Takes each of the terrain's datagrams, from itself or from a witness. */
    void hear(Arrival arrival, Address from) {
        if (state instanceof Closed closed) {
            if (arrival.sentAt().isAfter(closed.since())) {
                state = new Guarded();
            } else if (arrival.isRelayed() && closed.witnesses().size() < MAX_WITNESSES) {
                closed.witnesses().add(from.port());
            }
        }
    }

    /** Knocks if that is due, and says when it next may be. */
    @Override
    public CourtTime act(CourtTime now) {
        if (!terrain.equals(replica.terrain())) {
            terrain = replica.terrain();
            state = new OnTrial(TRIALS);
        }
        Address address = replica.terrainAddress();
        if (address != null && !now.isBefore(dueAt(now))) {
            boolean refused = gate.sockets().knock(address);
            if (state instanceof OnTrial trial) {
                int left = trial.knocksLeft() - 1;
                state = refused ? new Guarded() : left == 0 ? new Open() : new OnTrial(left);
                knockAt = now.plus(TRIAL_EVERY_SECONDS);
            } else {
                state = refused ? new Closed(now, new HashSet<>()) : state;
                knockAt = now.plus(KNOCK_EVERY_SECONDS);
            }
        }
        return address == null ? CourtTime.NEVER : dueAt(now);
    }

    private CourtTime dueAt(CourtTime now) {
        if (state instanceof Open) {
            return knockAt.orLater(replica.heardAt(terrain, now).plus(Timing.KNOCK));
        }
        return state instanceof OnTrial ? knockAt : CourtTime.NEVER;
    }
}
