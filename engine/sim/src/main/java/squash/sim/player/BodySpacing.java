package squash.sim.player;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;

/** The distances, in metres between centres, that players keep, and how near two of them come. */
public final class BodySpacing {
    /** Any nearer, and two bodies overlap. */
    public static final double TOUCHING = 0.45;

    /** A run that comes this near is changed. The margin is for a move that is still on its way. */
    static final double TIGHT = 0.56;

    /** A changed run aims for this, so that it need not be changed again at once. */
    static final double ROOMY = 0.66;

    /** How far ahead a player looks. */
    static final double HORIZON_SECONDS = 0.42;

    static final int STEPS = 6;
    static final double STEP_SECONDS = HORIZON_SECONDS / STEPS;

    /** More than a horizon past a player's next beat. */
    private static final int STEPS_WATCHED = 15;

    private BodySpacing() {}

    /** When the owner of the first motion must look at the second again, if neither changes. */
    public static CourtTime lookAt(Motion mine, Motion other, CourtTime from) {
        return lookAt(mine, other, from, CourtTime.NEVER);
    }

    /** The same, or {@code latest} if that is sooner. */
    static CourtTime lookAt(Motion mine, Motion other, CourtTime from, CourtTime latest) {
        Vec3 before = other.positionAt(from).minus(mine.positionAt(from));
        double closing = STEP_SECONDS * (mine.legs().topSpeed() + other.legs().topSpeed());
        for (int step = 0; step < STEPS_WATCHED; ) {
            int strides = Math.max(1, (int) ((before.length() - TIGHT) / closing));
            CourtTime at = from.plus((step + strides) * STEP_SECONDS);
            if (at.secondsSince(latest) >= HORIZON_SECONDS) {
                break;
            }
            Vec3 after = other.positionAt(at).minus(mine.positionAt(at));
            if (strides == 1 && least(before, after) < TIGHT) {
                return at.plus(-HORIZON_SECONDS);
            }
            before = after;
            step += strides;
        }
        return latest;
    }

    /** The shortest that an offset gets, as it changes evenly from one value to the other. */
    public static double least(Vec3 before, Vec3 after) {
        Vec3 change = after.minus(before);
        double squared = change.dot(change);
        double share = squared == 0 ? 0 : Math.max(0, Math.min(1, -before.dot(change) / squared));
        return before.plus(change, share).length();
    }

    /** From a point to the nearest point of a line's piece, along the floor. */
    public static double toLine(Vec3 point, Vec3 start, Vec3 end) {
        return least(start.minus(point).flat(), end.minus(point).flat());
    }
}
