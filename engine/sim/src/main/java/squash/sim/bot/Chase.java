package squash.sim.bot;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Rally;

/** A bot's run to one ball, and the shot that it chooses on the way. */
final class Chase {
    /** The shot is chosen, and the racket goes back, this long before the ball. */
    private static final double PREPARE_SECONDS = 0.6;

    /** A shot that is disguised is shown until this long before its cue. */
    private static final double FLICK_SECONDS = 0.13;

    /** A racket meets the ball this long before the ball is level with its player. */
    private static final double MEETS_SOONER_SECONDS = 0.07;

    /** A chance to swing that is this much sooner than was planned is let by. */
    private static final double TOO_SOON_SECONDS = 0.35;

    /** With less than this to spare, it will still be running at the contact. */
    private static final double UNHURRIED_SECONDS = 0.4;

    /** It jogs at this share of its pace, to save its breath, if that still leaves so long to settle. */
    private static final double JOG = 0.6;

    private static final double SETTLING_SECONDS = 0.45;
    private static final double OVERDUE_SECONDS = 0.15;

    final Marker marker;

    /** Where it thinks that the marker is. */
    final Vec3 place;

    /** The share of top speed at which it runs. */
    final double effort;

    private Tactics.@Nullable Choice choice;
    private Tactics.@Nullable Choice shown;

    Chase(Marker marker, Vec3 misjudged, double fullEffort, PlayerSnapshot me, CourtTime now) {
        this.marker = marker;
        place = marker.stand().plus(misjudged);
        double running = me.racket().legs().secondsToRun(me.positionAt(now), marker.stand());
        boolean hasTime = marker.at().secondsSince(now) > running / (JOG * fullEffort) + SETTLING_SECONDS;
        effort = hasTime ? JOG * fullEffort : fullEffort;
    }

    boolean isAfter(Rally rally, CourtTime now) {
        return marker.mark() == rally.mark() && now.secondsSince(marker.at()) <= OVERDUE_SECONDS;
    }

    /** A racket that is back meets the ball at its first chance, so it stays down while the ball goes by. */
    boolean isTimeToChoose(Snapshot court, Rally rally, PlayerSnapshot me, CourtTime now) {
        return choice == null
                && marker.at().secondsSince(now) < PREPARE_SECONDS
                && court.contactOf(me, rally, now, marker.at().plus(-TOO_SOON_SECONDS))
                        .isEmpty();
    }

    void choose(Tactics.Choice meant, Tactics.Choice disguise) {
        choice = meant;
        shown = disguise;
    }

    Tactics.@Nullable Choice held(@Nullable CourtTime cue, CourtTime now) {
        return cue != null && cue.secondsSince(now) > FLICK_SECONDS ? shown : choice;
    }

    /** The swing that it expects to make, as a drive. */
    SwingContact coming(Rally rally, PlayerSnapshot me, CourtTime now) {
        CourtTime at = marker.at().plus(-MEETS_SOONER_SECONDS);
        Vec3 ball = rally.positionAt(at);
        double hurry = Math.max(0, Math.min(1, 1 - marker.spareSeconds(me.motion(), now) / UNHURRIED_SECONDS));
        Vec3 stance = ball.flat().plus(new Vec3(me.racket().sweetMetres() + hurry * hurry / 3, 0, 0));
        return new SwingContact(
                Shot.DRIVE,
                Aim.STRAIGHT,
                ball,
                rally.flight().velocityAt(at),
                me.racket(),
                stance,
                hurry * me.racket().legs().topSpeed(),
                PREPARE_SECONDS,
                Release.ON_CUE,
                false,
                me.body().breath());
    }
}
