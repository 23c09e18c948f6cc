package squash.sim.bot;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.Athlete;
import squash.sim.player.Motion;

/** Runs to a place by holding a direction, and changes it seldom, since every change is a datagram. */
final class Steering {
    private static final double NEAR_METRES = 0.15;
    private static final double WORTH_MOVING_METRES = 0.4;

    /** The cosine of the error in direction that is put up with. */
    private static final double ON_COURSE = 0.95;

    private Vec3 held = Vec3.ZERO;

    void stop() {
        held = Vec3.ZERO;
    }

    Vec3 toward(Vec3 target, Motion motion, CourtTime now) {
        CourtTime soon = now.plus(Athlete.MOVE_DELAY_SECONDS + Bot.THINK_SECONDS / 2);
        Vec3 velocity = motion.velocityAt(soon);
        Vec3 stop = motion.positionAt(soon)
                .plus(velocity, velocity.length() / (2 * motion.legs().acceleration()));
        Vec3 way = motion.legs().confine(target).minus(stop);
        boolean stays = way.unit().dot(held) <= 0 && way.length() < WORTH_MOVING_METRES;
        if (stays || way.length() < NEAR_METRES) {
            held = Vec3.ZERO;
        } else if (way.unit().dot(held) < ON_COURSE) {
            held = way.unit();
        }
        return held;
    }
}
