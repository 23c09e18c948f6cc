package squash.sim.rules;

import java.util.ArrayList;
import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;

/** A rally so far: its opening, and the flights of its last few strokes, oldest first. */
public record Rally(Opening opening, List<Flight> flights) {
    public static final int STROKES_KEPT = 24;

    public Rally {
        flights = List.copyOf(flights.subList(Math.max(0, flights.size() - STROKES_KEPT), flights.size()));
    }

    /** The flight of the last stroke. */
    public Flight flight() {
        return flights.get(flights.size() - 1);
    }

    /** The last stroke. */
    public Stroke stroke() {
        return flight().stroke();
    }

    /** Of the last stroke. */
    public int mark() {
        return stroke().mark();
    }

    /** Whether the ball is still held for its server. */
    public boolean awaitsServe() {
        return opening.start() instanceof Start.Serve && stroke().number() == 0;
    }

    public Rally then(Flight next) {
        var longer = new ArrayList<>(flights);
        longer.add(next);
        return new Rally(opening, longer);
    }

    /** The flight that the ball is on at that instant. */
    public Flight flightAt(CourtTime time) {
        int index = flights.size() - 1;
        while (index > 0 && flights.get(index).stroke().at().isAfter(time)) {
            index--;
        }
        return flights.get(index);
    }

    public Vec3 positionAt(CourtTime time) {
        return flightAt(time).positionAt(time);
    }

    /**
     * The impacts of the flight at this index that are later than {@code after}, no later than {@code until}, and
     * before the next stroke. At the same instant a racket goes before a wall.
     */
    public List<Impact> impactsOf(int index, CourtTime after, CourtTime until) {
        CourtTime end = index + 1 < flights.size()
                ? flights.get(index + 1).stroke().at().plusMicros(-1).orEarlier(until)
                : until;
        return end.isAfter(after) ? flights.get(index).impactsBetween(after, end) : List.of();
    }

    /** Whether it is a match's, and its serve has been struck. */
    public boolean isServed() {
        return opening.start() instanceof Start.Serve && !awaitsServe();
    }
}
