package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.match.Doubles;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;

/**
 * Which of two partners a ball is left to. Each works it out alone, from where both stood at the stroke, so nothing is
 * sent. It decides who gets the marker, and not who may hit.
 */
final class WhoseBall {
    /** Two machines may differ a little on where a player stood. In a tie this close, equals both go. */
    private static final double TIE_SECONDS = 0.03;

    /** A person gets a ball that a bot would reach this much more easily. */
    private static final double COURTESY_SECONDS = 0.12;

    /** What a metre into the partner's half counts for. */
    private static final double TRESPASS_SECONDS = 0.3;

    private static final double READY_SECONDS = 0.5;
    private static final double LATENESS_WEIGHT = 4;
    private static final double UNREACHABLE_SECONDS = 100;

    private final Id id;
    private int mark;
    private @Nullable CourtTime mineFrom;

    WhoseBall(Id id) {
        this.id = id;
    }

    /** Whether this player, whose turn it is, leaves the ball for now. One that a bot has missed is theirs again. */
    boolean leaves(Snapshot court, Rally rally, CourtTime now) {
        if (Seat.partnerOf(court.board().seats(), id).isEmpty()) {
            return false;
        }
        if (mineFrom == null || mark != rally.mark()) {
            mark = rally.mark();
            mineFrom = decide(court, rally);
        }
        return now.isBefore(mineFrom);
    }

    private CourtTime decide(Snapshot court, Rally rally) {
        PlayerSnapshot me = court.player(id).orElse(null);
        PlayerSnapshot partner = Seat.partnerOf(court.board().seats(), id)
                .flatMap(court::player)
                .filter(player -> !player.away())
                .orElse(null);
        boolean isKnockUp = rally.opening().start() instanceof Start.Launch;
        if (me == null || partner == null || (isKnockUp && !me.bot())) {
            return CourtTime.ZERO;
        }
        Chance theirs = chance(court, rally, partner);
        double harderBy = chance(court, rally, me).cost() - theirs.cost();
        if (me.bot() && !partner.bot()) {
            return harderBy < -TIE_SECONDS ? CourtTime.ZERO : CourtTime.NEVER;
        }
        return harderBy <= TIE_SECONDS ? CourtTime.ZERO : theirs.at();
    }

    /** When a player would meet the ball, and how hard it is for them, in seconds of running. */
    private record Chance(CourtTime at, double cost) {}

    private static Chance chance(Snapshot court, Rally rally, PlayerSnapshot player) {
        CourtTime struck = rally.stroke().at();
        Marker marker = court.chanceOf(player, rally, struck).orElse(null);
        if (marker == null) {
            return new Chance(struck, UNREACHABLE_SECONDS);
        }
        double running = player.racket().legs().secondsToRun(player.positionAt(struck), marker.stand());
        double late = Math.max(0, running + READY_SECONDS - marker.at().secondsSince(struck));
        double trespass = -Doubles.halfOf(court.board().seats(), player.id())
                * rally.positionAt(marker.at()).x();
        return new Chance(
                marker.at(),
                running
                        + LATENESS_WEIGHT * late
                        + TRESPASS_SECONDS * Math.max(0, trespass)
                        - (player.bot() ? 0 : COURTESY_SECONDS));
    }
}
