package squash.sim.flight;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Rock;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/** The physics of a flight: from each arc to the next, through whatever the ball meets. It keeps the impacts. */
final class FlightStepper {
    private static final double MAX_SECONDS = 120;
    private static final int MAX_IMPACTS = 1000;
    /** A ball that has left the floor's area is followed this much longer, to be seen falling. */
    private static final double FALL_SECONDS = 2;
    /** A ball that would leave the floor slower than this, in m/s, rolls. */
    private static final double LEAST_HOP = 0.3;

    private static final double LONG_STEP_SECONDS = 1;
    /** After that a ball has lodged in a cleft. */
    private static final int MAX_ROCKS_IN_A_ROW = 30;

    private final Court court;
    private final CourtTime struckAt;
    private final @Nullable RockSweep rock;
    private final List<Impact> impacts = new ArrayList<>();
    private double leavesAfterSeconds = Double.POSITIVE_INFINITY;
    private int rocksInARow;

    FlightStepper(Court court, CourtTime struckAt) {
        this.court = court;
        this.struckAt = struckAt;
        Rock blocks = court.rock();
        rock = blocks == null ? null : new RockSweep(blocks, court.ballRadius());
    }

    /** Those so far. */
    List<Impact> impacts() {
        return impacts;
    }

    /** When the ball left the floor's area; infinite until it has. */
    double leavesAfterSeconds() {
        return leavesAfterSeconds;
    }

    /** Rounded up, and never the stroke's own instant, so that an impact always follows its stroke. */
    CourtTime timeOf(double seconds) {
        return struckAt.plusMicros(Math.max(1, (long) Math.ceil(seconds * 1e6)));
    }

    /** Follows the arc for one step, or to the first surface in its way. */
    Arc after(Arc arc) {
        // With no drag a step of any length is exact, but short ones must find where the ball leaves the floor.
        boolean isExact = court.drag() == 0 && !arc.rolling();
        Surface met = null;
        double until = Double.POSITIVE_INFINITY;
        for (int index = 0; index < court.surfaces().size(); index++) {
            Surface surface = court.surfaces().get(index);
            double away = arc.secondsTo(surface, court.ballRadius());
            if (away < until
                    && (isExact ? away < LONG_STEP_SECONDS : away <= Arc.STEP_SECONDS)
                    && surface.faces(arc.positionAfter(away))) {
                until = away;
                met = surface;
            }
        }
        boolean isFree = isExact && court.size().covers(arc.positionAfter(Math.min(until, LONG_STEP_SECONDS)));
        double seconds = Math.min(until, isFree ? LONG_STEP_SECONDS : Arc.STEP_SECONDS);
        RockSweep.Touch touch = rock == null ? null : rock.along(arc, seconds);
        seconds = touch == null ? seconds : touch.seconds();
        Arc next = touch != null
                ? rebound(arc, touch)
                : met != null && seconds == until
                        ? rebound(arc, seconds, met)
                        : arc.rolling()
                                ? leaving(
                                        arc.start() + seconds,
                                        arc.positionAfter(seconds),
                                        arc.velocityAfter(seconds),
                                        true)
                                : arc.flownOn(seconds, court.drag());
        if (!next.startsOver(court.size())) {
            leavesAfterSeconds = Math.min(leavesAfterSeconds, next.start());
        }
        boolean isOver = next.start() > Math.min(MAX_SECONDS, leavesAfterSeconds + FALL_SECONDS)
                || impacts.size() >= MAX_IMPACTS;
        return isOver ? Arc.still(next.start(), arc.positionAfter(seconds)) : next;
    }

    private Arc rebound(Arc arc, double seconds, Surface met) {
        double start = arc.start() + seconds;
        Vec3 position = arc.positionAfter(seconds);
        Vec3 before = arc.velocityAfter(seconds);
        Vec3 after = met.rebound().of(before, met.normal());
        boolean rolls = arc.rolling()
                || (met.side() == Side.FLOOR && after.y() < LEAST_HOP)
                || isInTheNick(met, position, before);
        after = rolls ? after.flat() : after;
        rocksInARow = 0;
        impacts.add(new Impact(timeOf(start), met, position, before, after, rolls));
        return leaving(start, position, after, rolls);
    }

    private Arc rebound(Arc arc, RockSweep.Touch touch) {
        double start = arc.start() + touch.seconds();
        Vec3 position = arc.positionAfter(touch.seconds());
        if (arc.rolling() || ++rocksInARow > MAX_ROCKS_IN_A_ROW) {
            return Arc.still(start, position);
        }
        Impact impact = RockRebound.of(timeOf(start), position, arc.velocityAfter(touch.seconds()), touch.normal());
        impacts.add(impact);
        return leaving(start, position, impact.velocity(), false);
    }

    private Arc leaving(double start, Vec3 position, Vec3 velocity, boolean rolls) {
        return rolls && court.size().covers(position)
                ? Arc.rolling(start, position, velocity)
                : Arc.flying(start, position, velocity, court.drag());
    }

    /** Whether the ball, coming down on the floor, is about to meet a wall or has only just left one. */
    private boolean isInTheNick(Surface met, Vec3 position, Vec3 velocity) {
        return met.side() == Side.FLOOR
                && court.nickMetres() > 0
                && court.surfaces().stream()
                        .anyMatch(wall -> wall.normal().y() == 0
                                && Math.abs(velocity.dot(wall.normal())) > LEAST_HOP
                                && Math.abs(wall.distanceTo(position) - Court.BALL_RADIUS_METRES) < court.nickMetres());
    }
}
