package squash.sim.court;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a flight depends on, besides its stroke.
 *
 * @param drag the air's deceleration divided by the square of the speed, in 1/m
 * @param nickMetres a ball that meets a wall and the floor this nearly at once rolls out dead; 0 for never
 * @param ballRadius in metres; larger than a squash ball's where balls collide
 * @param rock null unless the court is a cave
 */
public record Court(
        Size size,
        List<Surface> surfaces,
        double drag,
        double nickMetres,
        double ballRadius,
        @Nullable Rock rock) {
    public static final double BALL_RADIUS_METRES = 0.02;
    public static final double GRAVITY = 9.81;

    public Court {
        surfaces = List.copyOf(surfaces);
    }

    /** This place, or the nearest to it that is clear of rock. */
    public Vec3 standNear(Vec3 place) {
        return rock == null ? place : rock.standNear(place);
    }
}
