package squash.sim.game;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.flight.Flight;
import squash.sim.player.Motion;
import squash.sim.player.Racket;
import squash.sim.rules.Turn;

/** Finds the instant at which a prepared racket meets a flight. */
record Swing(Racket racket, Motion motion, Flight flight, Turn turn) {
    /** At the speed cap of a match, 8 cm of flight. */
    private static final long TICK_MICROS = 1000;

    /**
     * The first tick after {@code after}, up to {@code until}, at which the ball is in reach and waiting would not
     * help: the stretch grows no easier, or the chance is about to pass.
     */
    Optional<CourtTime> meets(CourtTime after, CourtTime until) {
        long earliest = Math.max(after.micros() + 1, turn.from().micros());
        CourtTime last = until.orEarlier(turn.until());
        var at = new CourtTime(-Math.floorDiv(-earliest, TICK_MICROS) * TICK_MICROS);
        for (; !at.isAfter(last); at = at.plusMicros(TICK_MICROS)) {
            CourtTime next = at.plusMicros(TICK_MICROS);
            if (canHit(at) && (!canHit(next) || stretch(next) >= stretch(at))) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    private boolean canHit(CourtTime at) {
        return turn.includes(at) && racket.reaches(motion.positionAt(at), flight.positionAt(at));
    }

    private double stretch(CourtTime at) {
        return racket.stretch(motion.positionAt(at), flight.positionAt(at));
    }
}
