package squash.sim.flight;

import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * The start of a flight, at the precision of the wire. Stroke 0 of a rally is the terrain's, played by nobody.
 *
 * @param by whose racket or body the ball met; after another ball, who gets the point if it scores
 * @param velocity the ball's, just after
 */
public record Stroke(int number, CourtTime at, Id by, Vec3 point, Hit hit, Vec3 velocity) {
    public Stroke {
        point = point.toFloats();
        velocity = velocity.toFloats();
    }

    public static Stroke zero(CourtTime at, Vec3 point, Vec3 velocity) {
        return new Stroke(0, at, Id.NOBODY, point, Hit.OPENING, velocity);
    }

    public Hit.Cause cause() {
        return hit.cause();
    }

    public boolean isByRacket() {
        return hit.cause() == Hit.Cause.RACKET;
    }

    /** A short name for this stroke, which tells it from its rivals of the same number. */
    public int mark() {
        long mixed = (at.micros() * 0x9E3779B97F4A7C15L + by.value()) * 0xBF58476D1CE4E5B9L + number;
        return Long.hashCode(mixed ^ Double.doubleToLongBits(point.x()));
    }
}
