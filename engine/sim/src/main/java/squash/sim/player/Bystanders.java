package squash.sim.player;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;

/** The people whom one player must keep clear of, over the next moment. */
public final class Bystanders {
    private final CourtTime at;
    private final List<Motion> others;
    private final boolean eases;
    private final List<List<Vec3>> nearPaths = new ArrayList<>();

    /** {@code eases} is whether the player is moved aside, or only kept from running into anyone. */
    public Bystanders(Motion mine, List<Motion> others, boolean eases, CourtTime at) {
        this.at = at;
        this.others = others;
        this.eases = eases;
        Vec3 here = mine.positionAt(at);
        for (Motion other : others) {
            double reach = BodySpacing.HORIZON_SECONDS
                    * (mine.legs().topSpeed() + other.legs().topSpeed());
            if (other.positionAt(at).distanceTo(here) < BodySpacing.ROOMY + reach) {
                List<Vec3> path = pathOf(other);
                if (comesWithinReach(path, here, mine.legs().topSpeed())) {
                    nearPaths.add(path);
                }
            }
        }
    }

    /** Whether this motion may go on. One that ends a sidestep needs more room, or it would start the next. */
    public boolean allows(Motion motion, boolean afterSidestep) {
        return nearPaths.isEmpty()
                || nearest(pathOf(motion)) >= (afterSidestep ? BodySpacing.ROOMY : BodySpacing.TIGHT);
    }

    /** When this motion must be looked at again, if nobody changes theirs. */
    public CourtTime lookAt(Motion motion) {
        CourtTime first = CourtTime.NEVER;
        for (Motion other : others) {
            first = BodySpacing.lookAt(motion, other, at, first);
        }
        return first;
    }

    CourtTime at() {
        return at;
    }

    boolean eases() {
        return eases;
    }

    List<Vec3> pathOf(Motion motion) {
        var path = new Vec3[BodySpacing.STEPS + 1];
        Arrays.setAll(path, step -> motion.positionAt(at.plus(step * BodySpacing.STEP_SECONDS)));
        return Arrays.asList(path);
    }

    /** The least distance to anyone along this path. */
    double nearest(List<Vec3> path) {
        double least = Double.POSITIVE_INFINITY;
        for (List<Vec3> other : nearPaths) {
            for (int step = 0; step < BodySpacing.STEPS; step++) {
                least = Math.min(least, gapIn(step, path, other));
            }
        }
        return least;
    }

    /** How badly this path crowds the others, in metres: a little for want of room, and a lot for a touch. */
    double crowding(List<Vec3> path) {
        double sum = 0;
        for (List<Vec3> other : nearPaths) {
            for (int step = 0; step < BodySpacing.STEPS; step++) {
                double gap = gapIn(step, path, other);
                sum += 2 * Math.max(0, BodySpacing.ROOMY - gap) + 40 * Math.max(0, BodySpacing.TIGHT - gap);
            }
        }
        return sum;
    }

    /** From the nearest person to this place. */
    Vec3 awayAt(Vec3 place) {
        return nearPaths.stream()
                .map(other -> place.minus(other.get(0)))
                .reduce((one, other) -> one.length() <= other.length() ? one : other)
                .orElse(Vec3.ZERO);
    }

    private static boolean comesWithinReach(List<Vec3> path, Vec3 here, double topSpeed) {
        for (int step = 0; step < BodySpacing.STEPS; step++) {
            if (BodySpacing.toLine(here, path.get(step), path.get(step + 1))
                    < BodySpacing.ROOMY + (step + 1) * BodySpacing.STEP_SECONDS * topSpeed) {
                return true;
            }
        }
        return false;
    }

    private static double gapIn(int step, List<Vec3> path, List<Vec3> other) {
        return BodySpacing.least(
                other.get(step).minus(path.get(step)), other.get(step + 1).minus(path.get(step + 1)));
    }
}
