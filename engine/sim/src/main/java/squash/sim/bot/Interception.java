package squash.sim.bot;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Racket;
import squash.sim.rules.Rally;
import squash.sim.rules.Turn;

/** Where a bot takes the ball: a loose one on the volley, and a good length after its bounce, if there is time. */
record Interception(Rally rally, Racket racket, Vec3 from, CourtTime now) {
    /** A ball that can be volleyed after a run this short is loose. */
    private static final double LOOSE_METRES = 0.7;

    /** What it wants left over after the run. */
    private static final double SPARE_SECONDS = 0.15;

    /** Nearer than this to the back wall, no racket gets behind the ball. */
    private static final double ROOM_METRES = 0.03;

    static Optional<Marker> choose(Snapshot court, Rally rally, PlayerSnapshot bot, CourtTime now) {
        return court.turnOf(bot.id(), rally)
                .flatMap(new Interception(rally, bot.racket(), bot.positionAt(now), now)::choose);
    }

    private Optional<Marker> choose(Turn turn) {
        CourtTime risen =
                rally.flight().firstOn(Side.FLOOR).map(this::outOfReachOf).orElse(turn.until());
        return find(turn)
                .map(easiest -> easiest.at().isAfter(risen) || from.distanceTo(easiest.stand()) < LOOSE_METRES
                        ? easiest
                        : find(new Turn(risen.orLater(turn.from()), turn.until()))
                                .filter(this::isComfortable)
                                .orElse(easiest));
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
        double running = from.distanceTo(marker.stand()) / racket.legs().topSpeed();
        return running + SPARE_SECONDS < marker.at().secondsSince(now)
                && rally.positionAt(marker.at()).z() < Regulation.LENGTH - ROOM_METRES;
    }
}
