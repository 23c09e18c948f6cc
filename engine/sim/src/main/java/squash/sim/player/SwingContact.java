package squash.sim.player;

import squash.sim.court.Vec3;

/**
 * A swing at the moment that it meets the ball.
 *
 * @param before the ball's velocity
 * @param stance where the player stands
 * @param runningSpeed the player's, in m/s
 */
public record SwingContact(
        Shot shot,
        Aim aim,
        Vec3 point,
        Vec3 before,
        Racket racket,
        Vec3 stance,
        double runningSpeed,
        double preparedSeconds) {}
