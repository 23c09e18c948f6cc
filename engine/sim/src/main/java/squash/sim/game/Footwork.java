package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.player.Motion;

/** Turns where a player wants to go into as few moves as will do, since each is a datagram. */
final class Footwork {
    /** A stick that trembles less than this has not moved. */
    private static final double TREMBLE = 0.05;

    private Motion motion;
    private @Nullable Vec3 target;
    private Vec3 direction = Vec3.ZERO;

    Footwork(Motion motion) {
        this.motion = motion;
    }

    Motion motion() {
        return motion;
    }

    /** Runs there, and stops. */
    void runTo(CourtTime at, Vec3 place) {
        if (!place.equals(target)) {
            motion = motion.then(motion.runningTo(at, place, 1));
            target = place;
        }
    }

    /** Runs this way, or stops for zero. */
    void run(CourtTime at, Vec3 way) {
        boolean stops = way.length() == 0;
        boolean hasArrived = target != null
                && at.secondsSince(motion.latest().at()) >= motion.latest().seconds();
        boolean same = target != null
                ? stops && hasArrived
                : stops == (direction.length() == 0) && way.distanceTo(direction) < TREMBLE;
        if (!same) {
            motion = motion.then(motion.running(at, way));
        }
        direction = same && target == null ? direction : way;
        target = null;
    }
}
