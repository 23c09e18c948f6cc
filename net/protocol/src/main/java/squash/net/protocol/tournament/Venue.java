package squash.net.protocol.tournament;

import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.sim.court.Id;

/**
 * What it takes to put this process on one of a tournament's courts.
 *
 * @param plan with this process's own entrant as its guest, if it has one
 * @param random for the bots' choices, never for ids
 */
record Venue(CourtVisits visits, Plan plan, RandomGenerator ids, RandomGenerator random, Consumer<Event> observer) {
    /** With no guest, it watches. The listener gets that court's events, as does the user, but for a house bot. */
    CourtVisits.Visit visit(Id court, Plan.@Nullable Guest guest, boolean forTheHouse, Consumer<CourtEvent> listener) {

        var wanted = new Plan.Wanted(court.toString(), null, null, false, true);
        var there = new Plan(null, Stream.ofNullable(guest).toList(), wanted, plan.seal(), random.nextLong());
        return visits.open(
                court,
                post -> new Node(there, ids, post, event -> {
                    if (event instanceof CourtEvent onCourt) {
                        listener.accept(onCourt);
                    }
                    pass(event, forTheHouse);
                }));
    }

    /** Courts come and go all evening, so their notes and failures are no news. */
    private void pass(Event event, boolean forTheHouse) {
        if (event instanceof Event.Note note) {
            observer.accept(new Event.Detail(note.line()));
        } else if (event instanceof Event.Failed failed) {
            observer.accept(new Event.Detail(failed.reason()));
        } else if (!forTheHouse
                || event instanceof Event.Bug
                || event instanceof Event.Detail
                || event instanceof Event.Heard) {
            observer.accept(event);
        }
    }
}
