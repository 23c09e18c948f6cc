package squash.view.feed;

import java.util.Optional;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Snapshot;

/** What is worth praise in a shot. */
public final class Merit {
    /** A tight shot bounces both times within this of one side wall, and first beyond that far down the court. */
    private static final double TIGHT_METRES = 0.5;

    private static final double DEEP_METRES = 4.5;

    /** In m/s. A ball that lands more slowly would hardly have bounced anyway. */
    private static final double FALLING = 1;

    private Merit() {}

    /**
     * Whether its striker let go on the cue. Of a player elsewhere, that is known once their racket is seen to be down.
     */
    static boolean isPerfect(Stroke stroke, Snapshot court) {
        if (court.isLocal(stroke.by())) {
            return court.locals().stream()
                    .filter(local -> local.id().equals(stroke.by()))
                    .map(LocalPlayer::feel)
                    .anyMatch(feel -> feel != null && feel.at().equals(stroke.at()) && feel.isPerfect());
        }
        return court.player(stroke.by())
                .filter(player -> player.body().perfect() && player.preparing() == null)
                .isPresent();
    }

    /** Whether it runs deep along a side wall of a squash court. */
    public static boolean isTight(Flight flight) {
        Vec3 second = flight.positionAt(flight.diesAtBounce(2));
        return landing(flight)
                .map(Impact::point)
                .filter(first -> first.z() > DEEP_METRES
                        && Math.abs(first.x()) > Regulation.HALF_WIDTH - TIGHT_METRES
                        && Math.signum(first.x()) * second.x() > Regulation.HALF_WIDTH - TIGHT_METRES)
                .isPresent();
    }

    /** Where it finds the nick, if it does. */
    public static Optional<Impact> nickOf(Flight flight) {
        return landing(flight)
                .filter(impact -> impact.rolls() && impact.before().y() < -FALLING);
    }

    /** Its first bounce, if it is a good shot on a squash court, which is the one kind that has a nick. */
    private static Optional<Impact> landing(Flight flight) {
        if (flight.court().nickMetres() == 0 || !flight.stroke().isByRacket()) {
            return Optional.empty();
        }
        boolean up = false;
        for (Impact impact : flight.impacts()) {
            if (impact.side() == Side.FLOOR) {
                return up ? Optional.of(impact) : Optional.empty();
            } else if (Regulation.isOut(impact.side(), impact.point())) {
                break;
            }
            up |= impact.side() == Side.FRONT && impact.point().y() > Regulation.TIN_TOP;
        }
        return Optional.empty();
    }
}
