package squash.sim.flight;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Vec3;

/**
 * Where a ball goes after a stroke: a pure function of that stroke and the court, with the same result on every
 * machine. It is worked out only as far as someone asks, and any thread may ask.
 */
public final class Flight {
    /** A ball that leaves the floor slower than this, in m/s, rises 5 cm: it has all but stopped. */
    private static final double DEAD_HOP = 1;

    private final Court court;
    private final Stroke stroke;
    private final FlightStepper stepper;
    private final List<Arc> arcs = new ArrayList<>();
    private final List<Impact> impacts;
    private @Nullable CourtTime stopsHoppingAt;

    private Flight(Court court, Stroke stroke, Arc first) {
        this.court = court;
        this.stroke = stroke;
        stepper = new FlightStepper(court, stroke.at());
        impacts = stepper.impacts();
        arcs.add(first);
    }

    public static Flight of(Court court, Stroke stroke) {
        return new Flight(court, stroke, Arc.flying(0, stroke.point(), stroke.velocity(), court.drag()));
    }

    /** A ball that waits for its serve: it stays at the stroke's point, and meets a racket at the stroke's velocity. */
    public static Flight held(Court court, Stroke stroke) {
        return new Flight(court, stroke, Arc.of(0, stroke.point(), stroke.velocity(), Vec3.ZERO, false));
    }

    public Court court() {
        return court;
    }

    public Stroke stroke() {
        return stroke;
    }

    /** Before the stroke, this is the stroke's point. */
    public synchronized Vec3 positionAt(CourtTime time) {
        Arc arc = arcAt(time);
        return arc.positionAfter(secondsInto(arc, time));
    }

    public synchronized Vec3 velocityAt(CourtTime time) {
        Arc arc = arcAt(time);
        return arc.velocityAfter(secondsInto(arc, time));
    }

    public synchronized Vec3 accelerationAt(CourtTime time) {
        return arcAt(time).acceleration();
    }

    /** The velocity that a racket meets. A racket goes before a wall at the same instant. */
    public synchronized Vec3 velocityBefore(CourtTime time) {
        return impactAfter(time.plusMicros(-1))
                .filter(impact -> impact.at().equals(time))
                .map(Impact::before)
                .orElseGet(() -> velocityAt(time));
    }

    /** The impacts in order, from index 0; empty past the last one. */
    public synchronized Optional<Impact> impact(int index) {
        while (impacts.size() <= index && !last().isStill()) {
            step();
        }
        return index < impacts.size() ? Optional.of(impacts.get(index)) : Optional.empty();
    }

    /** All the impacts in order, each worked out only when it is reached. */
    public Iterable<Impact> impacts() {
        return () -> new Iterator<>() {
            private int index;

            @Override
            public boolean hasNext() {
                return impact(index).isPresent();
            }

            @Override
            public Impact next() {
                return impact(index++).orElseThrow();
            }
        };
    }

    /** When the ball is no longer on its way to the front wall: at once for a stroke 0, which starts there. */
    public CourtTime comesBackAt() {
        return stroke.number() == 0
                ? stroke.at()
                : firstImpact(impact -> impact.side() == Side.FRONT || impact.side() == Side.FLOOR)
                        .map(Impact::at)
                        .orElse(stroke.at());
    }

    public synchronized Optional<Impact> impactAfter(CourtTime time) {
        return impact(impactsUntil(time));
    }

    public synchronized Optional<Impact> firstImpact(Predicate<Impact> wanted) {
        for (int index = 0; index < impacts.size() || impact(index).isPresent(); index++) {
            if (wanted.test(impacts.get(index))) {
                return Optional.of(impacts.get(index));
            }
        }
        return Optional.empty();
    }

    public Optional<Impact> firstOn(Side side) {
        return firstImpact(impact -> impact.side() == side);
    }

    /** When the ball makes this bounce on the floor, counted from 1, or is dead before that. */
    public CourtTime diesAtBounce(int last) {
        int bounces = 0;
        for (Impact impact : impacts()) {
            if (impact.side() == Side.FLOOR && (++bounces == last || impact.rolls())) {
                return impact.at();
            }
        }
        return endsAt();
    }

    /** When the ball has all but stopped, or {@link #endsAt}. It is kept, since a full court asks again and again. */
    public synchronized CourtTime stopsHoppingAt() {
        if (stopsHoppingAt == null) {
            Optional<Impact> hop = firstImpact(
                    impact -> impact.side() == Side.FLOOR && impact.velocity().y() < DEAD_HOP);
            stopsHoppingAt = endsBy(hop.map(Impact::at).orElse(CourtTime.NEVER));
        }
        return stopsHoppingAt;
    }

    /** The impacts later than {@code after}, up to and including {@code until}. */
    public synchronized List<Impact> impactsBetween(CourtTime after, CourtTime until) {
        int end = impactsUntil(until);
        return after.isBefore(until) ? List.copyOf(impacts.subList(impactsUntil(after), end)) : List.of();
    }

    /** When the ball leaves the floor's area or comes to rest, whichever is first. */
    public CourtTime endsAt() {
        return endsBy(CourtTime.NEVER);
    }

    /** The earlier of that instant and {@link #endsAt}, which flies no further than it must. */
    private synchronized CourtTime endsBy(CourtTime latest) {
        double seconds = latest.secondsSince(stroke.at());
        while (last().start() <= seconds && Double.isInfinite(stepper.leavesAfterSeconds()) && !last().isStill()) {
            step();
        }
        return stepper.timeOf(Math.min(stepper.leavesAfterSeconds(), last().start()))
                .orEarlier(latest);
    }

    /** How many impacts there are up to and including that instant. */
    private int impactsUntil(CourtTime time) {
        int count = 0;
        while ((count < impacts.size() || impact(count).isPresent())
                && !impacts.get(count).at().isAfter(time)) {
            count++;
        }
        return count;
    }

    private double secondsInto(Arc arc, CourtTime time) {
        return arc.isStill() ? 0 : Math.max(0, time.secondsSince(stroke.at()) - arc.start());
    }

    private Arc arcAt(CourtTime time) {
        double seconds = time.secondsSince(stroke.at());
        while (last().start() <= seconds && !last().isStill()) {
            step();
        }
        int low = 0;
        int high = arcs.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (arcs.get(middle).start() <= seconds) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return arcs.get(low);
    }

    private Arc last() {
        return arcs.get(arcs.size() - 1);
    }

    private void step() {
        arcs.add(stepper.after(last()));
    }
}
