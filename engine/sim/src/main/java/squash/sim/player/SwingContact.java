package squash.sim.player;

import squash.sim.court.Vec3;

/**
 * A swing at the moment that it meets the ball.
 *
 * @param before the ball's velocity
 * @param stance where the player stands
 * @param runningSpeed the player's, in m/s
 * @param flick whether the shot or its side was changed at the last moment
 * @param breath the player's, from 0 to 1
 */
public record SwingContact(
        Shot shot,
        Aim aim,
        Vec3 point,
        Vec3 before,
        Racket racket,
        Vec3 stance,
        double runningSpeed,
        double preparedSeconds,
        Release release,
        boolean flick,
        double breath) {
    /** By a fresh player who stands still, has long been ready, and times it perfectly. */
    public static SwingContact poised(Shot shot, Aim aim, Vec3 point, Vec3 before, Racket racket, Vec3 stance) {
        return new SwingContact(shot, aim, point, before, racket, stance, 0, 1, Release.ON_CUE, false, 1);
    }

    public SwingContact with(Shot otherShot, Aim otherAim) {
        return new SwingContact(
                otherShot,
                otherAim,
                point,
                before,
                racket,
                stance,
                runningSpeed,
                preparedSeconds,
                release,
                flick,
                breath);
    }
}
