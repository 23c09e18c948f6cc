package squash.view.scene.movement;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.game.BallSnapshot;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.game.Swing;
import squash.sim.player.Shot;
import squash.sim.rules.Rally;
import squash.sim.rules.Turn;
import squash.view.feed.Moment;
import squash.view.scene.draw.SceneMath;

/**
 * Finds the stroke that a player is seen to make. The game knows a strike only once it has happened, so the swing that
 * leads up to it is timed by asking the game's own {@link Swing} when the racket will meet the ball.
 */
final class StrokeForecast {
    private static final double FORESIGHT_SECONDS = 0.6;
    private static final double THINK_SECONDS = 0.05;
    private static final double SERVE_SECONDS = 0.15;

    /** A forecast stands this long past its instant, in case the strike is still on the network. */
    private static final double LATE_SECONDS = 0.2;

    private @Nullable VisibleStroke expected;
    private @Nullable Flight markedFlight;
    private double markedSide = 1;
    private CourtTime thoughtAt = CourtTime.ZERO;
    private CourtTime preparedAt = CourtTime.NEVER;

    Optional<VisibleStroke> at(PlayerSnapshot player, Moment moment) {
        CourtTime now = moment.now();
        Optional<VisibleStroke> last = lastStrike(player, moment);
        double sinceStrike = last.map(play -> now.secondsSince(play.at())).orElse(Double.POSITIVE_INFINITY);
        double overdue = expected == null ? -1 : now.secondsSince(expected.at());
        preparedAt = player.preparing() == null ? CourtTime.NEVER : preparedAt.orEarlier(now);
        if (moment.cut() || sinceStrike < LATE_SECONDS || overdue > LATE_SECONDS) {
            expected = null;
        } else if (overdue < 0 && Math.abs(now.secondsSince(thoughtAt)) >= THINK_SECONDS) {
            thoughtAt = now;
            expected = player.preparing() == null ? null : coming(player, moment);
        }
        boolean again = expected != null && expected.at().secondsSince(now) < LATE_SECONDS;
        return last.filter(play -> !again).or(() -> Optional.ofNullable(expected));
    }

    private static Optional<VisibleStroke> lastStrike(PlayerSnapshot player, Moment moment) {
        return latest(moment, VisibleStroke.RECOVERY_SECONDS, player.id()::equals)
                .map(stroke -> new VisibleStroke(
                        stroke.at(),
                        stroke.point(),
                        player.positionAt(stroke.at()),
                        stroke.velocity().unit(),
                        SceneMath.ease(8, 22, stroke.velocity().length()),
                        true));
    }

    /** The latest stroke by one of these players, if it is no older than that. */
    static Optional<Stroke> latest(Moment moment, double seconds, Predicate<Id> by) {
        Stroke latest = null;
        for (BallSnapshot ball : moment.court().balls()) {
            Rally rally = ball.rally();
            for (int i = rally == null ? -1 : rally.flights().size() - 1; rally != null && i >= 0; i--) {
                Stroke stroke = rally.flights().get(i).stroke();
                double age = moment.now().secondsSince(stroke.at());
                if (age > seconds) {
                    break;
                }
                boolean newer = latest == null || stroke.at().isAfter(latest.at());
                boolean struck = stroke.isByRacket();
                latest = age >= 0 && newer && struck && by.test(stroke.by()) ? stroke : latest;
            }
        }
        return Optional.ofNullable(latest);
    }

    private VisibleStroke coming(PlayerSnapshot player, Moment moment) {
        Snapshot court = moment.court();
        CourtTime now = moment.now();
        Vec3 feet = player.positionAt(now);
        CourtTime soonest = now.plus(FORESIGHT_SECONDS);
        Vec3 ball = null;
        boolean marked = false;
        for (Rally rally : court.rallies()) {
            Turn turn = court.turnOf(player.id(), rally).orElse(null);
            if (turn == null) {
                continue;
            }
            Optional<CourtTime> meets = rally.awaitsServe()
                    ? Optional.of(preparedAt.plus(SERVE_SECONDS).orLater(turn.from()))
                            .filter(at -> at.isAfter(now) && player.racket().reaches(feet, rally.positionAt(at)))
                    : new Swing(player.racket(), player.motion(), rally.flight(), turn).meets(now, soonest);
            if (meets.isPresent()) {
                soonest = meets.get();
                ball = rally.positionAt(soonest);
            } else if (!marked) {
                marked = true;
                mark(player, rally, turn, now);
            }
        }
        double power = player.preparing() == Shot.DROP ? 0.2 : 1;
        if (ball == null) {
            var beside = new Vec3(markedSide * player.racket().sweetMetres(), 0.9, -0.3);
            return new VisibleStroke(CourtTime.NEVER, feet.plus(beside), feet, SceneMath.FORWARD, power, false);
        }
        return new VisibleStroke(soonest, ball, player.positionAt(soonest), SceneMath.FORWARD, power, false);
    }

    /** Until the player is on course for the ball, the racket goes back on the side that the marker would give. */
    private void mark(PlayerSnapshot player, Rally rally, Turn turn, CourtTime now) {
        if (!rally.flight().equals(markedFlight)) {
            markedFlight = rally.flight();
            Marker.find(rally, turn, player.racket(), player.positionAt(now), now)
                    .ifPresent(marker -> markedSide =
                            rally.positionAt(marker.at()).x() < marker.stand().x() ? -1 : 1);
        }
    }
}
