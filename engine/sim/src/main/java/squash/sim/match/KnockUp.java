package squash.sim.match;

import java.util.Optional;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;

/** Hitting freely before a match: no turns, no lines, and a bounce to spare. */
final class KnockUp {
    private static final int BOUNCES = 3;
    private static final Vec3 FEED_FROM = new Vec3(0, 2, Court.BALL_RADIUS_METRES);

    /** It bounces near the short line, and sits up behind it. */
    private static final Vec3 FEED = new Vec3(0, 2, 6.2);

    /** At full lean, in m/s. */
    private static final double SIDEWAYS = 2.5;

    private KnockUp() {}

    static Stroke feed(CourtTime at, Start.Launch launch) {
        double lean = Math.max(-1, Math.min(1, launch.lean() / 100.0));
        return Stroke.zero(at, FEED_FROM, FEED.plus(new Vec3(lean * SIDEWAYS, 0, 0)));
    }

    /** Anyone on court may hit a ball that is on its way back. */
    static Optional<Turn> turn(Flight flight) {
        CourtTime from = flight.comesBackAt().plusMicros(1);
        CourtTime until = deadAt(flight);
        return from.isAfter(until) ? Optional.empty() : Optional.of(new Turn(from, until));
    }

    static CourtTime deadAt(Flight flight) {
        return flight.diesAtBounce(BOUNCES);
    }
}
