package squash.sim.interference;

import java.util.Optional;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.player.Motion;
import squash.sim.player.Strike;

/**
 * Where a ball meets a player's body. It drops dead there: its next stroke is that player's, with the cause {@code
 * BODY}.
 */
public final class BodyContact {
    private static final long TICK_MICROS = 1000;

    /** From a player's axis to the centre of a ball that touches them. */
    private static final double TOUCH_METRES = StrikerSpace.BODY_RADIUS + Court.BALL_RADIUS_METRES;

    private BodyContact() {}

    /** Whether the ball is within this margin of a player who stands there. */
    public static boolean touches(Vec3 stance, Vec3 ball, double margin) {
        return ball.y() <= StrikerSpace.BODY_HEIGHT + margin && ball.flat().distanceTo(stance) <= TOUCH_METRES + margin;
    }

    /** The first tick after {@code after}, up to {@code until}, at which the ball is within this margin of them. */
    public static Optional<CourtTime> first(
            Flight flight, Motion player, CourtTime after, CourtTime until, double margin) {
        var at = new CourtTime((Math.floorDiv(after.micros(), TICK_MICROS) + 1) * TICK_MICROS);
        while (!at.isAfter(until)) {
            Vec3 ball = flight.positionAt(at);
            Vec3 stance = player.positionAt(at);
            if (touches(stance, ball, margin)) {
                return Optional.of(at);
            }
            // No bounce and no fall adds to the speed along the floor.
            double closing =
                    flight.velocityAt(at).flat().length() + player.legs().topSpeed();
            double gap = ball.flat().distanceTo(stance) - TOUCH_METRES - margin;
            at = at.plusMicros(TICK_MICROS * Math.max(1, (long) (gap / closing * 1e6 / TICK_MICROS)));
        }
        return Optional.empty();
    }

    /** The player's own report that this flight has hit them. */
    public static Strike claim(Id ball, Flight flight, Id player, Motion motion, CourtTime at) {
        return new Strike(
                ball, player, flight.stroke().mark(), at, flight.positionAt(at), Hit.BODY, motion.positionAt(at));
    }
}
