package squash.net.protocol.tournament;

import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Event;
import squash.net.protocol.Observer;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Motion;

/**
 * What it takes to put this process on one of a tournament's courts.
 *
 * @param plan with this process's own entrant as its guest, if it has one
 * @param random for the bots' choices, never for ids
 */
record Venue(CourtVisits visits, Plan plan, RandomGenerator ids, RandomGenerator random, Observer observer) {
    /** With no guest, it watches. The listener gets that court's events, as does the user, but for a house bot. */
    CourtVisits.Visit visit(Id court, Plan.@Nullable Guest guest, boolean forTheHouse, Consumer<Event> listener) {
        Observer user = forTheHouse ? new Observer() {} : observer;
        var wanted = new Plan.Wanted(court.toString(), null, null, false, true);
        var there = new Plan(null, guest, wanted, plan.seal(), random.nextLong());
        return visits.open(
                court,
                post -> new Node(there, ids, post, new Observer() {
                    @Override
                    public void event(Event event) {
                        listener.accept(event);
                        user.event(event);
                    }

                    @Override
                    public void state(CourtState state) {
                        user.state(state);
                    }

                    @Override
                    public void moved(Id player, Motion motion, CourtTime sentAt) {
                        user.moved(player, motion, sentAt);
                    }

                    /** Courts come and go all evening, which is no news. */
                    @Override
                    public void note(String line) {
                        observer.detail(line);
                    }

                    @Override
                    public void detail(String line) {
                        observer.detail(line);
                    }

                    @Override
                    public void heard(Packet packet, Address from) {
                        observer.heard(packet, from);
                    }

                    @Override
                    public void abandoned(RuntimeException cause) {
                        observer.abandoned(cause);
                    }

                    @Override
                    public void bug(RuntimeException cause) {
                        observer.bug(cause);
                    }

                    @Override
                    public void failed(String reason) {
                        observer.detail(reason);
                    }
                }));
    }
}
