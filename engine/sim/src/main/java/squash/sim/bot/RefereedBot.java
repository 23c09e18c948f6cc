package squash.sim.bot;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.BodyContact;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Motion;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.SwingContact;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;

/**
 * A bot before a referee. It asks when a player would, gets its racket to a ball that comes at its body, and changes a
 * shot that would hit its own side.
 */
final class RefereedBot implements Bot {
    private static final double REFLEX_SECONDS = 0.25;
    private static final double FLINCH_METRES = 0.15;

    /** The shot is looked at this long before the contact, when a change is no flick yet. */
    private static final double LAST_LOOK_SECONDS = 0.35;

    /** Nobody can get out of the way of a ball that reaches them sooner than this after the stroke. */
    private static final double NO_DODGING_SECONDS = 0.75;

    private static final double MARGIN_METRES = 0.3;

    private final Bot player;
    private final RandomGenerator random;
    private int lookedAt;
    private Tactics.@Nullable Choice instead;

    RefereedBot(Bot player, RandomGenerator random) {
        this.player = player;
        this.random = random;
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        Intent meant = player.think(court, now);
        PlayerSnapshot me = court.player(court.firstLocal().orElseThrow().id()).orElseThrow();
        Shot shot = meant.shot();
        Aim aim = meant.aim();
        for (Rally rally : court.rallies()) {
            Turn turn = court.turnOf(me.id(), rally).orElse(null);
            if (turn != null && rally.stroke().number() > 0 && rally.opening().start() instanceof Start.Serve serve) {
                shot = shot == null && isAboutToBeHit(rally, turn, me, now) ? Shot.DRIVE : shot;
                if (shot != null && lookedAt != rally.mark()) {
                    var choice = new Tactics.Choice(shot, aim);
                    court.contactOf(me, rally, now, now.plus(LAST_LOOK_SECONDS))
                            .ifPresent(at -> look(court, rally, serve, me, choice, at));
                }
                if (shot != null && instead != null && lookedAt == rally.mark()) {
                    shot = instead.shot();
                    aim = instead.aim();
                }
            }
        }
        return new Intent(meant.direction(), shot, aim, meant.assist(), meant.wishes(), LetRequest.WHEN_HINDERED);
    }

    private static boolean isAboutToBeHit(Rally rally, Turn turn, PlayerSnapshot me, CourtTime now) {
        CourtTime until = now.plus(REFLEX_SECONDS).orEarlier(turn.until());
        return BodyContact.first(rally.flight(), me.motion(), now.orLater(turn.from()), until, FLINCH_METRES)
                .isPresent();
    }

    /** An opponent in the line of a boast, or of any shot in doubles, would only give a let: it plays round them. */
    private void look(
            Snapshot court, Rally rally, Start.Serve serve, PlayerSnapshot me, Tactics.Choice meant, CourtTime at) {
        lookedAt = rally.mark();
        boolean avoidsAll = serve.isDoubles() || meant.shot() == Shot.BOAST;
        List<PlayerSnapshot> bodies = court.players().stream()
                .filter(other -> other.id().equals(me.id())
                        || (avoidsAll && serve.stanceOf(other.id()).isPresent()))
                .toList();
        var away = new Aim.Toward(
                Math.signum(rally.positionAt(at).minus(me.positionAt(at)).x()));
        var across = new Aim.Toward(-away.side());
        instead = Stream.of(
                        meant,
                        new Tactics.Choice(Shot.DRIVE, away),
                        new Tactics.Choice(Shot.DRIVE, across),
                        new Tactics.Choice(Shot.LOB, away))
                .filter(choice -> misses(bodies, flightOf(court.rules(), rally, me, choice, at)))
                .findFirst()
                .filter(choice -> !choice.equals(meant))
                .orElse(null);
    }

    private Flight flightOf(Rules rules, Rally rally, PlayerSnapshot me, Tactics.Choice choice, CourtTime at) {
        Vec3 point = rally.positionAt(at);
        Vec3 stance = me.positionAt(at);
        var swing = SwingContact.poised(
                choice.shot(), choice.aim(), point, rally.flight().velocityBefore(at), me.racket(), stance);
        var strike = new Strike(
                rally.opening().ball(), me.id(), lookedAt, at, point, rules.play(rally, swing, random), stance);
        return rules.after(rally, strike).flight();
    }

    private static boolean misses(List<PlayerSnapshot> bodies, Flight shot) {
        CourtTime struck = shot.stroke().at();
        CourtTime until = struck.plus(NO_DODGING_SECONDS);
        return bodies.stream().allMatch(body -> {
            boolean isStriker = body.id().equals(shot.stroke().by());
            Motion stopping = body.motion().then(body.motion().running(struck, Vec3.ZERO));
            return BodyContact.first(
                            shot,
                            isStriker ? stopping : body.motion(),
                            isStriker ? shot.comesBackAt() : struck,
                            until,
                            MARGIN_METRES)
                    .isEmpty();
        });
    }
}
