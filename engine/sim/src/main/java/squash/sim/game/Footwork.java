package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Rock;
import squash.sim.court.Vec3;
import squash.sim.player.Bystanders;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Sidestep;

/** Turns where a player wants to go into as few moves as will do, since each is a datagram. */
final class Footwork {
    /** A stick that trembles less than this has not moved. */
    private static final double TREMBLE = 0.05;

    /** How often a player who is giving way looks whether they still must. */
    private static final double SIDESTEP_SECONDS = 0.04;

    private static final double MISS_METRES = 0.1;
    private static final double RETRY_SECONDS = 0.15;

    private final @Nullable RockAvoidance avoidance;
    private boolean sidesteps;
    private CourtTime lookAt = CourtTime.NEVER;
    private CourtTime reviewAt = CourtTime.NEVER;
    private Motion motion;
    private @Nullable Vec3 target;
    private Vec3 direction = Vec3.ZERO;

    Footwork(Motion motion, @Nullable Rock rock) {
        this.motion = motion;
        avoidance = rock == null ? null : new RockAvoidance(rock);
    }

    /** When a run must be thought about again, for rock or for people. */
    CourtTime reviewAt() {
        return reviewAt.orEarlier(lookAt);
    }

    /** Goes on from a motion that somebody else began. */
    void resume(Motion begun, CourtTime now) {
        motion = begun;
        reviewAt = now;
    }

    Motion motion() {
        return motion;
    }

    /** Runs there, and stops. */
    void runTo(CourtTime at, Vec3 place) {
        if (!place.equals(target) || sidesteps || !at.isBefore(reviewAt)) {
            Move run = motion.runningTo(at, place, 1);
            begin(run, place.minus(motion.positionAt(at)).unit());
            // A player who must turn sharply at speed can miss, and then tries again.
            boolean misses = motion.positionAt(at.plus(Move.UNTIL_FURTHER_NOTICE))
                            .distanceTo(motion.legs().confine(place))
                    > MISS_METRES;
            reviewAt = misses && motion.latest().equals(run) ? at.plus(RETRY_SECONDS) : reviewAt;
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
        if (!same || sidesteps || !at.isBefore(reviewAt)) {
            begin(motion.running(at, way), way);
        }
        direction = same && target == null ? direction : way;
        target = null;
    }

    /** Changes the run that has just been asked for, if it would meet anyone. {@code begun} is the one before it. */
    void giveWay(CourtTime at, Bystanders bystanders, Motion begun) {
        Motion wanted = motion;
        if (!bystanders.allows(wanted, sidesteps)) {
            motion = Sidestep.instead(
                    wanted, begun, bystanders, move -> avoidance == null || avoidance.allows(wanted, move));
        }
        sidesteps = !motion.equals(wanted);
        CourtTime soon = at.plus(SIDESTEP_SECONDS);
        lookAt = sidesteps ? soon : bystanders.lookAt(motion).orLater(soon);
    }

    private void begin(Move direct, Vec3 way) {
        RockAvoidance.Leg leg = avoidance == null
                ? new RockAvoidance.Leg(direct, CourtTime.NEVER)
                : avoidance.instead(motion, direct, way);
        Move move = leg.move();
        motion = move == null ? motion : motion.then(move);
        reviewAt = leg.reviewAt();
    }
}
