package squash.sim.bot;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Racket;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;
import squash.sim.shots.Technique;

/**
 * Where a bot takes the ball: one within so many metres on the volley, and a good length after its bounce, if there is
 * time.
 */
record Interception(Rally rally, Racket racket, double volleyMetres, Vec3 from, CourtTime now) {

    /** What it wants left over after the run. */
    private static final double SPARE_SECONDS = 0.05;

    /** More cramp than this leaves no room for a drive. */
    private static final double CORNERED = 0.8;

    private static final double STEP_SECONDS = 0.04;

    static Optional<Marker> choose(Snapshot court, Rally rally, PlayerSnapshot bot, BotStyle style, CourtTime now) {
        return court.turnOf(bot.id(), rally)
                .flatMap(
                        new Interception(rally, bot.racket(), style.manner().volleyMetres(), bot.positionAt(now), now)
                                ::choose);
    }

    /** Whether this player's side wins the rally by leaving the ball. */
    static boolean isGoingOut(Snapshot court, Rally rally, Id player) {
        Id winner = court.rules().verdict(rally).map(Verdict::winner).orElse(null);
        return Seat.together(court.board().seats(), winner, player);
    }

    private Optional<Marker> choose(Turn turn) {
        CourtTime risen =
                rally.flight().firstOn(Side.FLOOR).map(this::outOfReachOf).orElse(turn.until());
        return find(turn).map(easiest -> {
            if (isCornered(easiest)) {
                return find(new Turn(turn.from(), cornersAt(turn)))
                        .filter(this::isComfortable)
                        .orElse(easiest);
            }
            return easiest.at().isAfter(risen) || from.distanceTo(easiest.stand()) < volleyMetres
                    ? easiest
                    : find(new Turn(risen.orLater(turn.from()), turn.until()))
                            .filter(this::isComfortable)
                            .orElse(easiest);
        });
    }

    private CourtTime cornersAt(Turn turn) {
        CourtTime at = turn.from().orLater(now);
        while (at.isBefore(turn.until()) && !isCornered(rally.positionAt(at))) {
            at = at.plus(STEP_SECONDS);
        }
        return at.plus(-STEP_SECONDS);
    }

    private boolean isCornered(Marker marker) {
        return isCornered(rally.positionAt(marker.at()));
    }

    private boolean isCornered(Vec3 ball) {
        return Technique.DRIVE.cramp(ball, racket.legs().court()) > CORNERED;
    }

    /** A prepared racket swings by itself, so one who means to let the ball bounce must stand clear of the bounce. */
    private CourtTime outOfReachOf(Impact bounce) {
        return bounce.at()
                .plus(racket.reachMetres()
                        / Math.max(1, bounce.velocity().flat().length()));
    }

    private Optional<Marker> find(Turn turn) {
        return Marker.find(rally, turn, racket, from, now);
    }

    private boolean isComfortable(Marker marker) {
        double running = racket.legs().secondsToRun(from, marker.stand());
        return running + SPARE_SECONDS < marker.at().secondsSince(now) && !isCornered(marker);
    }
}
