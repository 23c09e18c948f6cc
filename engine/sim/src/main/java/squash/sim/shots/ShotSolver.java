package squash.sim.shots;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Material;
import squash.sim.court.Rebound;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;

/**
 * Finds the velocity for a shot by flying it, seeing how it missed, and trying again. Its trials use the real flight
 * function, on a court with only the surfaces that the shot is meant to meet, so that a near miss stays a small one.
 * A shot's <em>pace</em> is its speed toward the front wall.
 */
public final class ShotSolver {
    private static final Size OPEN = new Size(Size.MAX_METRES, Size.MAX_METRES, Size.MAX_METRES);
    private static final int TRIES = 8;
    private static final double ON_THE_SPOT_METRES = 0.005;
    private static final double ON_A_LENGTH_METRES = 0.05;
    private static final double LEAST_PACE = 2;
    private static final double MOST_PACE = 60;

    /** A ball nearer than this to the front wall is aimed as if it were this far away. */
    private static final double LEAST_RANGE_METRES = 0.3;

    private final double drag;
    private final Court bare;
    private final Rebound rebound;
    private final double halfWidth;

    /** Where the ball should make its first or its second bounce. */
    record Landing(int bounce, double x, double z) {}

    public ShotSolver(Court court) {
        rebound = court.surfaces().get(0).rebound();
        drag = court.drag();
        bare = courtOf(open(Side.FLOOR), open(Side.FRONT));
        halfWidth = court.size().width() / 2;
    }

    double restitution() {
        return rebound.restitution();
    }

    double halfWidth() {
        return halfWidth;
    }

    /** Straight to the spot on the front wall, at this pace. */
    private Vec3 toSpot(Vec3 point, Vec3 spot, double pace) {
        Vec3 from = clearOfTheWall(point);
        double seconds = (from.z() - spot.z()) / pace;
        Vec3 guess = spot.minus(from).times(1 / seconds).plus(Vec3.UP, Court.GRAVITY * seconds / 2);
        return refine(bare, from, spot, guess, new Vec3(seconds, seconds, 0));
    }

    /** To this height on the front wall by way of a side wall, in about this long, and to a first bounce at that x. */
    Vec3 offSideWall(Vec3 point, Side side, double height, double seconds, double x) {
        Vec3 from = clearOfTheWall(point);
        Surface wide = open(side);
        Vec3 corner = wide.corner().plus(wide.normal(), OPEN.width() / 2 - halfWidth);
        var wall = new Surface(
                side, corner, wide.edgeA(), wide.edgeB(), wide.normal(), rebound, wide.material(), List.of());
        Court court = courtOf(open(Side.FLOOR), open(Side.FRONT), wall);
        double kept = rebound.of(wall.normal().times(-10), wall.normal()).length() / 10;
        return steer(court, from, new Vec3(0.6 * x, height, Court.BALL_RADIUS_METRES), x, spot -> {
            double sideways = (wall.distanceTo(from) + Math.max(0.3, wall.distanceTo(spot)) / kept) / seconds;
            double toWall = wall.distanceTo(from) / sideways;
            double slowed = toWall + rebound.alongKept() * (seconds - toWall);
            double up = (spot.y() - from.y() + Court.GRAVITY * seconds * seconds / 2) / slowed;
            var guess = new Vec3(-wall.normal().x() * sideways, up, -1.1 * from.z() / slowed);
            return refine(court, from, spot, guess, new Vec3(-kept * seconds, slowed, 0));
        });
    }

    /** To this height on the front wall at this pace, and at the angle that gives its first bounce that x. */
    Vec3 toWidth(Vec3 point, double height, double pace, double x) {
        Vec3 from = clearOfTheWall(point);
        var first = new Vec3((from.x() + x) / 2, height, Court.BALL_RADIUS_METRES);
        return steer(bare, from, first, x, spot -> toSpot(from, spot, Math.max(LEAST_PACE, pace)));
    }

    /** About how high the ball climbs after the front wall. */
    double peak(Vec3 from, Vec3 velocity) {
        Impact wall = fly(bare, clearOfTheWall(from), velocity).impact(0).orElseThrow();
        double up = Math.max(0, wall.velocity().y());
        return wall.point().y() + up * up / (2 * Court.GRAVITY);
    }

    /** To this height on the front wall, at the angle and the pace that give the landing. */
    Vec3 toLanding(Vec3 point, double height, Landing landing) {
        Vec3 from = clearOfTheWall(point);
        var spot = new Vec3((from.x() + landing.x()) / 2, height, Court.BALL_RADIUS_METRES);
        double pace = 12 + 1.5 * from.z();
        Vec3 velocity = Vec3.ZERO;
        for (int tries = 0; tries < TRIES; tries++) {
            velocity = toSpot(from, spot, pace);
            Vec3 landed = fly(bare, from, velocity)
                    .impact(landing.bounce())
                    .map(Impact::point)
                    .orElse(null);
            if (landed == null) {
                pace = Math.max(LEAST_PACE, pace / 2);
                continue;
            }
            double wide = landed.x() - landing.x();
            if (Math.abs(landed.z() - landing.z()) + Math.abs(wide) < ON_A_LENGTH_METRES) {
                break;
            }
            // Length grows about as pace does.
            pace = Math.max(LEAST_PACE, Math.min(MOST_PACE, pace * StrictMath.pow(landing.z() / landed.z(), 0.85)));
            spot = spot.minus(new Vec3(wide * shareOutward(from, landed), 0, 0));
        }
        return velocity;
    }

    /** Moves the spot along the front wall, until the shot at it makes its first bounce at this x. */
    private Vec3 steer(Court court, Vec3 from, Vec3 first, double x, UnaryOperator<Vec3> shotAt) {
        Vec3 spot = first;
        Vec3 velocity = shotAt.apply(spot);
        for (int tries = 0; tries < TRIES; tries++) {
            Vec3 landed = fly(court, from, velocity)
                    .firstOn(Side.FLOOR)
                    .map(Impact::point)
                    .orElse(new Vec3(x, 0, 0));
            if (Math.abs(landed.x() - x) < ON_A_LENGTH_METRES / 2) {
                break;
            }
            double moved = spot.x() - (landed.x() - x) * shareOutward(from, landed);
            spot = new Vec3(Math.max(-halfWidth, Math.min(halfWidth, moved)), spot.y(), spot.z());
            velocity = shotAt.apply(spot);
        }
        return velocity;
    }

    /** About how much of a shot's sideways travel is on its way to the front wall. */
    private double shareOutward(Vec3 from, Vec3 landed) {
        return from.z() / (from.z() + Math.max(0, landed.z()) * rebound.alongKept() / rebound.restitution() * 1.4);
    }

    /** {@code leverage} is how far the ball moves on the wall, across and up, for 1 m/s more that way. */
    private static Vec3 refine(Court court, Vec3 from, Vec3 spot, Vec3 guess, Vec3 leverage) {
        Vec3 velocity = guess;
        for (int tries = 0; tries < TRIES; tries++) {
            Vec3 miss = arrival(fly(court, from, velocity)).orElse(spot).minus(spot);
            if (miss.length() < ON_THE_SPOT_METRES) {
                break;
            }
            velocity = velocity.minus(new Vec3(miss.x() / leverage.x(), miss.y() / leverage.y(), 0));
        }
        return velocity;
    }

    /** Where the ball meets the front wall, or would meet it if the floor let it through. */
    private static Optional<Vec3> arrival(Flight flight) {
        return flight.firstImpact(impact -> impact.side() == Side.FRONT || impact.side() == Side.FLOOR)
                .map(impact -> impact.point()
                        .plus(
                                impact.before(),
                                (Court.BALL_RADIUS_METRES - impact.point().z())
                                        / impact.before().z()));
    }

    private static Flight fly(Court court, Vec3 from, Vec3 velocity) {
        return Flight.of(court, Stroke.zero(CourtTime.ZERO, from, velocity));
    }

    private static Vec3 clearOfTheWall(Vec3 point) {
        return new Vec3(point.x(), point.y(), Math.max(LEAST_RANGE_METRES, point.z()));
    }

    private Court courtOf(Surface... surfaces) {
        return new Court(OPEN, List.of(surfaces), drag, 0, Court.BALL_RADIUS_METRES, null);
    }

    private Surface open(Side side) {
        return Surface.of(side, OPEN, rebound, Material.PLASTER, List.of());
    }
}
