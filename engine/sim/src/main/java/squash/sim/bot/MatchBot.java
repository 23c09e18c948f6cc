package squash.sim.bot;

import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;

/** Plays squash: reacts to each stroke, runs to meet it, picks a shot, and recovers to the T. */
final class MatchBot implements Bot {
    private static final Vec3 THE_T = new Vec3(0, 0, 5.5);

    /** Where a bot that knows no better waits. */
    private static final Vec3 HANGING_BACK = new Vec3(0, 0, 7);

    /** When the opponent is this near the front wall, a bot steps up from the T to cover the drop. */
    private static final double COVER_BEFORE_METRES = 4.5;

    /** The shot is chosen this late, from where the opponent has got to by then. */
    private static final double CHOOSE_SECONDS = 0.3;

    private static final double OVERDUE_SECONDS = 0.15;

    /** The receiver gets this long to settle before a serve. */
    private static final double COURTESY_SECONDS = 0.6;

    private final BotLevel level;
    private final RandomGenerator random;
    private final Tactics tactics;
    private final Steering steering = new Steering();
    private final Routes routes = new Routes();
    private @Nullable Marker plan;
    private Vec3 misjudged = Vec3.ZERO;
    private Tactics.@Nullable Choice choice;

    MatchBot(BotLevel level, RandomGenerator random) {
        this.level = level;
        this.random = random;
        tactics = new Tactics(level, random);
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        PlayerSnapshot me = court.player(court.firstLocal().orElseThrow().id()).orElseThrow();
        Rally rally = court.rallies().stream().findFirst().orElse(null);
        if (rally == null || rally.awaitsServe()) {
            plan = null;
            return betweenRallies(court, rally, me, now);
        }
        if (plan == null || plan.mark() != rally.mark() || now.secondsSince(plan.at()) > OVERDUE_SECONDS) {
            choice = null;
            plan = read(court, rally, me, now).orElse(null);
        }
        Optional<Formation> four = Formation.of(court, rally, me.id(), now);
        Vec3 opponent = four.map(Formation::opponents).orElseGet(() -> opponentAt(court, me, now));
        if (plan == null) {
            return intent(run(routes.toWait(court, rally, me, home(rally, me, opponent, four), now), me, now), null);
        }
        double seconds = plan.at().secondsSince(now);
        if (choice == null && seconds < CHOOSE_SECONDS) {
            choice = isKnockUp(rally) ? tactics.feed(opponent) : tactics.inRally(rally.positionAt(plan.at()), opponent);
        }
        Tactics.Choice held = choice == null && seconds < level.prepareSeconds() ? Tactics.PLAIN : choice;
        return intent(run(routes.toBall(court, me, plan.stand().plus(misjudged), plan.at(), now), me, now), held);
    }

    private Intent betweenRallies(Snapshot court, @Nullable Rally rally, PlayerSnapshot me, CourtTime now) {
        steering.stop();
        boolean serves = rally != null
                && now.secondsSince(rally.opening().at()) > COURTESY_SECONDS
                && court.turnOf(me.id(), rally).isPresent();
        choice = serves ? Objects.requireNonNullElseGet(choice, tactics::serve) : null;
        return intent(Vec3.ZERO, choice);
    }

    /** It leaves a ball that is going out, and in a knock-up it only returns its partner's shots. */
    private Optional<Marker> read(Snapshot court, Rally rally, PlayerSnapshot me, CourtTime now) {
        Stroke stroke = rally.stroke();
        if (stroke.number() == 0
                || stroke.by().equals(me.id())
                || now.secondsSince(stroke.at()) < level.reactionSeconds()
                || Formation.of(court, rally, me.id(), now)
                        .filter(Formation::leavesTheBall)
                        .isPresent()
                || court.rules()
                        .verdict(rally)
                        .filter(verdict -> Seat.together(court.board().seats(), verdict.winner(), me.id()))
                        .isPresent()) {
            return Optional.empty();
        }
        misjudged = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).times(level.misjudgeMetres());
        return Interception.choose(court, rally, me, now);
    }

    /** The T, but until it has read a serve the receiver stays where it is. */
    private Vec3 home(Rally rally, PlayerSnapshot me, Vec3 opponent, Optional<Formation> four) {
        if (rally.opening().start() instanceof Start.Serve serve
                && rally.stroke().number() == 1
                && serve.receiver().equals(me.id())) {
            return serve.stanceOf(me.id()).orElseThrow();
        }
        if (four.isPresent()) {
            return four.get().home();
        }
        Vec3 covering = opponent.z() < COVER_BEFORE_METRES ? new Vec3(Math.copySign(0.4, opponent.x()), 0, 4.7) : THE_T;
        return HANGING_BACK.plus(covering.minus(HANGING_BACK), level.cunning());
    }

    private Vec3 run(Vec3 target, PlayerSnapshot me, CourtTime now) {
        return steering.toward(target, me.motion(), now).times(level.effort());
    }

    private static Vec3 opponentAt(Snapshot court, PlayerSnapshot me, CourtTime now) {
        return court.players().stream()
                .filter(player -> !player.id().equals(me.id()) && court.rules().isOnCourt(court.board(), player.id()))
                .map(player -> player.positionAt(now))
                .findFirst()
                .orElse(THE_T);
    }

    private static boolean isKnockUp(Rally rally) {
        return rally.opening().start() instanceof Start.Launch;
    }

    private static Intent intent(Vec3 direction, Tactics.@Nullable Choice held) {
        return held == null
                ? new Intent(direction, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO)
                : new Intent(direction, held.shot(), held.aim(), false, Wishes.READY, LetRequest.NO);
    }
}
