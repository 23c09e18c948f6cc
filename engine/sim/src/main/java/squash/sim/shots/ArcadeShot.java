package squash.sim.shots;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.player.Aim;
import squash.sim.player.SwingContact;

/** Turns the racket to this aim for an arcade swing, whose speed is already given by the ball and the racket. */
public record ArcadeShot(Court court, SwingContact swing, Aim aim, double speed, double frontWallSpeedKept) {
    /** Only the hands can spoil an arcade swing. */
    public static final Set<Flaw> FLAWS = EnumSet.of(Flaw.EARLY, Flaw.LATE, Flaw.HELD, Flaw.RUSHED);

    /** An unaimed shot first bounces this far down the court, as a share of its length. */
    private static final double LANDING = 0.36;

    /** A shot to one side first bounces this far from the middle, as a share of the floor's shorter side. */
    private static final double SIDEWAYS = 0.25;

    /** An unaimed shot stays this far below the top of the front wall. */
    private static final double WALL_TOP_METRES = 0.4;

    private static final List<Double> SIDES_PAST_ROCK = List.of(-2.0, -1.3, -0.6, 0.0, 0.6, 1.3, 2.0);

    /** A low aim shortens the shot by this share, and a high one lengthens it. */
    private static final double DEPTH = 0.3;

    private static final double BEST_SCATTER_RADIANS = 0.005;
    private static final double WORST_SCATTER_RADIANS = 0.06;

    /**
     * The same shot, or if rock is in its way, the one to the nearest side that reaches the front. A spot gets no help.
     */
    public ArcadeShot pastTheRock() {
        if (court.rock() == null || aim instanceof Aim.Spot || isClear()) {
            return this;
        }
        double wanted = aim instanceof Aim.Toward toward ? toward.side() : 0;
        return SIDES_PAST_ROCK.stream()
                .sorted(Comparator.comparingDouble(side -> Math.abs(side - wanted)))
                .map(side -> new ArcadeShot(court, swing, new Aim.Toward(side), speed, frontWallSpeedKept))
                .filter(ArcadeShot::isClear)
                .findFirst()
                .orElse(this);
    }

    public Vec3 direction(RandomGenerator random) {
        double trouble = FLAWS.stream().mapToDouble(flaw -> flaw.trouble(swing)).sum();
        double scatter = BEST_SCATTER_RADIANS + Math.min(1, trouble) * worstScatter();
        // On a narrow court, the same share of the width is a finer angle.
        double narrowness =
                Math.min(1, 1.5 * court.size().width() / court.size().length());
        double bearing = bearing();
        double elevation = elevation(bearing) + random.nextGaussian() * scatter;
        return heading(bearing + random.nextGaussian() * scatter * narrowness, elevation);
    }

    /** Poor timing misses a target, but seldom ends a rally, however long the court. */
    private double worstScatter() {
        double shortness = Math.min(1, Size.REGULATION.length() / court.size().length());
        return WORST_SCATTER_RADIANS * (aim instanceof Aim.Spot ? StrictMath.sqrt(shortness) : shortness / 2);
    }

    private boolean isClear() {
        double bearing = bearing();
        return Flight.of(
                        court,
                        Stroke.zero(
                                CourtTime.ZERO,
                                swing.point(),
                                heading(bearing, elevation(bearing)).times(speed)))
                .impact(0)
                .filter(impact -> impact.side() == Side.FRONT)
                .isPresent();
    }

    /** To the right of straight ahead, in radians. */
    private double bearing() {
        Vec3 point = swing.point();
        if (aim instanceof Aim.Spot spot) {
            return StrictMath.atan2(spot.x() - point.x(), point.z());
        }
        if (aim instanceof Aim.Toward toward && toward.side() != 0) {
            double landingX = toward.side()
                    * SIDEWAYS
                    * Math.min(court.size().width(), court.size().length());
            return StrictMath.atan2(
                    landingX - point.x(), point.z() + LANDING * court.size().length());
        }
        return 0;
    }

    /** Tries every degree from low to high, and stops at the first that is enough. */
    private double elevation(double bearing) {
        double best = 0;
        double leastShort = Double.POSITIVE_INFINITY;
        for (int degrees = -60; degrees <= 60 && leastShort > 0; degrees++) {
            double elevation = StrictMath.toRadians(degrees);
            double shortBy = shortfall(heading(bearing, elevation).times(speed));
            if (shortBy < leastShort) {
                leastShort = shortBy;
                best = elevation;
            }
        }
        return best;
    }

    /** By how many metres this shot stays below its spot, or lands short. */
    private double shortfall(Vec3 velocity) {
        double toWall = swing.point().z() / -velocity.z();
        double rise = velocity.y() - Court.GRAVITY * toWall;
        double height = swing.point().y() + (velocity.y() + rise) / 2 * toWall;
        if (aim instanceof Aim.Spot spot) {
            return spot.y() - height;
        }
        double landing = LANDING
                * court.size().length()
                * switch (((Aim.Toward) aim).height()) {
                    case LOW -> 1 - DEPTH;
                    case USUAL -> 1;
                    case HIGH -> 1 + DEPTH;
                };
        if (height <= 0) {
            return landing - height;
        }
        double peak = swing.point().y() + Math.max(0, velocity.y()) * velocity.y() / (2 * Court.GRAVITY);
        boolean roofed = court.surfaces().stream().anyMatch(surface -> surface.side() == Side.CEILING);
        if ((roofed && peak > court.size().height()) || height > court.size().height() - WALL_TOP_METRES) {
            return Double.POSITIVE_INFINITY;
        }
        double up = rise * frontWallSpeedKept;
        double toFloor = (up + StrictMath.sqrt(up * up + 2 * Court.GRAVITY * height)) / Court.GRAVITY;
        return landing + velocity.z() * frontWallSpeedKept * toFloor;
    }

    private static Vec3 heading(double bearing, double elevation) {
        double level = StrictMath.cos(elevation);
        return new Vec3(level * StrictMath.sin(bearing), StrictMath.sin(elevation), -level * StrictMath.cos(bearing));
    }
}
