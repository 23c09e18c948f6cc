package squash.sim.bot;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.BodySpacing;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;

/** Where a bot heads for next, on its way to a place, among other people. */
final class Routes {
    private static final double BERTH_METRES = 0.75;

    /** A bot that waits does so this far from anyone else. */
    private static final double ELBOW_ROOM_METRES = 0.95;

    /** Going round costs less time than this. */
    private static final double ROUND_SECONDS = 0.45;

    /** An arc aims beside its end by this share of the way that is left, until the end is near. */
    private static final double BULGE = 0.4;

    private static final double ARC_ENDS_METRES = 1.3;

    private final ClearingSpot clearing = new ClearingSpot();
    private int arcMark;
    private double arcSide;

    /** To the ball: round whoever stands in the way, if there is time before that instant. */
    Vec3 toBall(Snapshot court, PlayerSnapshot me, Vec3 stand, CourtTime due, CourtTime now) {
        Vec3 here = me.positionAt(now);
        if (due.secondsSince(now) - me.racket().legs().secondsToRun(here, stand) > ROUND_SECONDS) {
            for (Vec3 other : others(court, me, now)) {
                Vec3 way = stand.minus(here);
                if (other.minus(here).dot(way) > 0
                        && other.distanceTo(stand) > BERTH_METRES
                        && BodySpacing.toLine(other, here, stand) < BERTH_METRES - 0.15) {
                    Vec3 across = way.unit().turned(90);
                    Vec3 beside = other.plus(
                            across,
                            -Math.copySign(BERTH_METRES, other.minus(here).dot(across)));
                    return here.plus(beside.minus(here).unit(), way.length());
                }
            }
        }
        return stand;
    }

    /** To a place to wait. After its own shot a bot takes an arc, which bends away from the opponent's way. */
    Vec3 toWait(Snapshot court, Rally rally, PlayerSnapshot me, Vec3 home, CourtTime now) {
        if (court.rules().setup().interference() && rally.opening().start() instanceof Start.Serve serve) {
            return clearing.place(court, rally, serve, me, home, now);
        }
        Vec3 here = me.positionAt(now);
        Vec3 place = beside(court, me, home, now);
        Vec3 way = place.minus(here);
        if (!rally.stroke().by().equals(me.id()) || way.length() < ARC_ENDS_METRES) {
            return place;
        }
        Vec3 across = way.turned(90);
        if (arcMark != rally.mark()) {
            arcMark = rally.mark();
            Vec3 bounce = rally.flight().firstOn(Side.FLOOR).map(Impact::point).orElse(here);
            Vec3 opponent = others(court, me, now).stream().findFirst().orElse(bounce);
            arcSide = -Math.copySign(
                    1, opponent.plus(bounce).times(0.5).minus(here).dot(across));
        }
        return place.plus(across, arcSide * BULGE);
    }

    /** This place, or the nearest to it on the bot's own side of whoever has taken it. */
    static Vec3 beside(Snapshot court, PlayerSnapshot me, Vec3 place, CourtTime now) {
        Vec3 here = me.positionAt(now);
        for (Vec3 other : others(court, me, now)) {
            if (other.distanceTo(place) < BERTH_METRES && other.distanceTo(here) < 2 * ELBOW_ROOM_METRES) {
                return other.plus(here.minus(other).unit(), ELBOW_ROOM_METRES);
            }
        }
        return place;
    }

    private static List<Vec3> others(Snapshot court, PlayerSnapshot me, CourtTime now) {
        return court.othersOnCourt(me.id()).map(other -> other.positionAt(now)).toList();
    }
}
