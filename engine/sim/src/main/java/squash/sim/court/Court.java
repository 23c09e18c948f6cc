package squash.sim.court;

import java.util.List;

/**
 * Everything that a flight depends on, besides its stroke.
 *
 * @param drag the air's deceleration divided by the square of the speed, in 1/m
 * @param nickMetres a ball that meets a wall and the floor this nearly at once rolls out dead; 0 for never
 */
public record Court(Size size, List<Surface> surfaces, double drag, double nickMetres) {
    public static final double BALL_RADIUS_METRES = 0.02;
    public static final double GRAVITY = 9.81;

    public Court {
        surfaces = List.copyOf(surfaces);
    }
}
