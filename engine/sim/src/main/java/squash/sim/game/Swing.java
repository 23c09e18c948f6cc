package squash.sim.game;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.player.Motion;
import squash.sim.player.Racket;
import squash.sim.rules.Turn;

/** Finds the instant at which a prepared racket meets a flight. */
public record Swing(Racket racket, Motion motion, Flight flight, Turn turn) {
    /** At the speed cap of a match, 8 cm of flight. */
    private static final long TICK_MICROS = 1000;

    /**
     * The first tick after {@code after}, up to {@code until}, at which the ball is in reach and waiting would not
     * help: the stretch grows no easier, or the chance is about to pass.
     */
    public Optional<CourtTime> meets(CourtTime after, CourtTime until) {
        long earliest = Math.max(after.micros() + 1, turn.from().micros());
        CourtTime last = until.orEarlier(turn.until());
        var at = new CourtTime(-Math.floorDiv(-earliest, TICK_MICROS) * TICK_MICROS);
        if (at.plusMicros(TICK_MICROS * (ticksOutOfReach(at) - 1)).isAfter(last)) {
            return Optional.empty();
        }
        double stretch = stretchAt(at);
        while (!at.isAfter(last)) {
            boolean canHit = Double.isFinite(stretch);
            CourtTime next = at.plusMicros(TICK_MICROS * (canHit ? 1 : ticksOutOfReach(at)));
            double then = stretchAt(next);
            if (canHit && then >= stretch) {
                return Optional.of(at);
            }
            at = next;
            stretch = then;
        }
        return Optional.empty();
    }

    /** At least one, and no more than the ball and the player need to close the gap between them. */
    private long ticksOutOfReach(CourtTime at) {
        double gap = flight.positionAt(at).flat().distanceTo(motion.positionAt(at)) - racket.reachMetres();
        // No bounce and no fall adds to the speed along the floor.
        double closing =
                flight.velocityAt(at).flat().length() + 2 * racket.legs().topSpeed();
        return Math.max(1, (long) (gap / closing * 1e6 / TICK_MICROS));
    }

    /** Infinite when the ball is out of turn or out of reach. */
    private double stretchAt(CourtTime at) {
        Vec3 stance = motion.positionAt(at);
        Vec3 ball = flight.positionAt(at);
        return turn.includes(at) && racket.reaches(stance, ball)
                ? racket.stretch(stance, ball)
                : Double.POSITIVE_INFINITY;
    }
}
