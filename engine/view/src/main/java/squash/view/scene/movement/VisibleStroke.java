package squash.view.scene.movement;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.view.scene.draw.SceneMath;

/**
 * A stroke that a player is making, or is preparing for.
 *
 * @param ball where the strings meet it
 * @param stance where the player is then
 * @param way the ball's, off the strings
 * @param power from 0 for a drop to 1 for a drive
 */
record VisibleStroke(CourtTime at, Vec3 ball, Vec3 stance, Vec3 way, double power, boolean struck) {
    static final double RECOVERY_SECONDS = 0.55;

    /** 1 for a forehand, and -1 for a backhand. */
    double side() {
        return ball.x() < stance.x() ? -1 : 1;
    }

    /** From 0 to 1: how strictly the strings are held to the ball, this long after they meet. */
    static double contact(double seconds) {
        return 1 - SceneMath.ease(0, 0.04, Math.abs(seconds));
    }
}
