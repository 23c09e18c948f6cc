package squash.net.simulation;

import java.util.PriorityQueue;
import java.util.SplittableRandom;
import squash.net.wire.message.Address;

/** One process's knocks on the simulated LAN. A knock and its refusal meet the loss and the delay of any datagram. */
final class Knocks {
    long sent;

    private final SimulatedLan lan;
    private final Station from;
    private final SplittableRandom random;
    /** When each arrives. */
    private final PriorityQueue<Double> refusals = new PriorityQueue<>();

    private Address peer;

    Knocks(SimulatedLan lan, Station from) {
        this.lan = lan;
        this.from = from;
        random = new SplittableRandom(31 * lan.seed + lan.stations.size());
    }

    boolean knock(Address to) {
        if (!to.equals(peer)) {
            peer = to;
            refusals.clear();
        }
        if (refusals.removeIf(at -> at <= lan.now())) {
            return true;
        }
        sent++;
        for (Station station : lan.stations) {
            if (station.takes(from, SimulatedLan.Way.UNICAST, to) && refuses(station)) {
                answer(station);
            }
        }
        return false;
    }

    private boolean refuses(Station station) {
        return station.refusesAll || !(station.isRunning() || station.refusesNothing);
    }

    private void answer(Station by) {
        NetworkConditions conditions = lan.conditions;
        if (by.address.ip() == from.address.ip()) {
            refusals.add(lan.now());
        } else if (reaches(from, by) && reaches(by, from) && (by.refusesAll || !lan.isGuarded(by.address.ip()))) {
            refusals.add(lan.now() + 2 * (conditions.delay + conditions.jitter * random.nextDouble()));
        }
    }

    private boolean reaches(Station sender, Station to) {
        return sender.side == to.side && !to.deaf && to.deafTo != sender && random.nextDouble() >= lan.conditions.loss;
    }
}
