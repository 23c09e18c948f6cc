package squash.sim.bot;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.arcade.Targets;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Rally;
import squash.sim.rules.Round;

/** Keeps arcade rallies going: reads each flight, runs to meet it, and leaves the others their share. */
final class ArcadeBot implements Bot {
    private static final double PREPARE_SECONDS = 0.5;
    private static final double OVERDUE_SECONDS = 0.2;
    private static final double RANGE_SECONDS = 1.2;

    /** More than two processes differ by, so that a ball is never left to each other. */
    private static final double AS_NEAR_METRES = 0.02;

    /** In m/s. Any faster, and a bot overruns its mark between two thoughts. */
    private static final double FASTEST_RUN = 7;

    /** Where there is a round to win, a bot waits further forward, to be at the ball before others are. */
    private static final double ROUND_DEPTH = 0.7;

    /** A cave is twice as long as a court, and a shot at a target comes back no further in it. */
    private static final double CAVE_ROUND_DEPTH = 0.35;

    private final RandomGenerator random;
    private final double reactionSeconds;
    private final double misjudgeMetres;

    private final double targetShare;
    private final Steering steering = new Steering();
    private @Nullable Marker plan;
    private Vec3 misjudged = Vec3.ZERO;
    private Aim aim = Aim.STRAIGHT;

    ArcadeBot(int skill, RandomGenerator random) {
        this.random = random;
        reactionSeconds = 0.4 - 0.06 * skill;
        misjudgeMetres = 0.1 * (MAX_SKILL - skill);
        targetShare = 0.14 * skill;
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        PlayerSnapshot me = court.player(court.firstLocal().orElseThrow().id()).orElseThrow();
        if (!stillHolds(court, now)) {
            plan = court.rallies().stream()
                    .filter(rally -> now.secondsSince(rally.stroke().at()) >= reactionSeconds)
                    .flatMap(rally -> chance(court, rally, me, now).stream())
                    .min(Comparator.comparing(Marker::at))
                    .orElse(null);
            misjudged = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).times(misjudgeMetres);
            aim = new Aim.Toward(random.nextDouble(-1, 1) * range(me) / shorterSide(me));
            if (plan != null) {
                aim = atATarget(court, plan.stand()).orElse(aim);
            }
        }
        Vec3 target = plan == null
                ? court.rules().court().standNear(Routes.beside(court, me, home(court, me), now))
                : plan.stand().plus(misjudged);
        boolean swings =
                plan != null && plan.at().secondsSince(now) < PREPARE_SECONDS && !isAnothersBall(court, plan, me);
        double effort = Math.min(1, FASTEST_RUN / me.racket().legs().topSpeed());
        Vec3 direction = steering.toward(target, me.motion(), now).times(effort);
        Aim meant = plan != null
                        && swings
                        && court.rules().setup().collide()
                        && court.board().round() == null
                ? new ShotThroughBall(court, me).aim(plan, now).orElse(aim)
                : aim;
        return new Intent(direction, swings ? Shot.DRIVE : null, meant, false, Wishes.READY, LetRequest.NO);
    }

    /** In a round, more often the better it is: at either target, of those that no rock hides. */
    private Optional<Aim> atATarget(Snapshot court, Vec3 stand) {
        Round round = court.board().round();
        if (round == null || random.nextDouble() > targetShare) {
            return Optional.empty();
        }
        var targets = new Targets(court.rules().court());
        double first = random.nextBoolean() ? 1 : -1;
        return Stream.of(first, -first)
                .flatMap(side -> targets.meantBy(new Aim.Toward(side), round).stream())
                .filter(aim -> targets.isInSight((Aim.Spot) aim, stand))
                .findFirst();
    }

    /** Whether this is its own shot and someone else stands ready for it: a second swing would only spoil theirs. */
    private static boolean isAnothersBall(Snapshot court, Marker plan, PlayerSnapshot me) {
        return court.rallies().stream()
                .filter(rally ->
                        rally.mark() == plan.mark() && rally.stroke().by().equals(me.id()))
                .map(rally -> rally.positionAt(plan.at()))
                .anyMatch(ball -> court.players().stream()
                        .filter(other -> !other.id().equals(me.id()) && other.preparing() != null)
                        .anyMatch(other -> other.racket().reaches(other.positionAt(plan.at()), ball)));
    }

    private boolean stillHolds(Snapshot court, CourtTime now) {
        Marker held = plan;
        return held != null
                && now.secondsSince(held.at()) < OVERDUE_SECONDS
                && court.rallies().stream().anyMatch(rally -> rally.mark() == held.mark());
    }

    /** In company, a bot leaves its own shot until it has bounced, and another bot's until it has bounced twice. */
    private static Optional<Marker> chance(Snapshot court, Rally rally, PlayerSnapshot me, CourtTime now) {
        boolean ownShot = rally.stroke().by().equals(me.id())
                && court.players().stream().filter(player -> !player.away()).count() > 1;
        long bounces = rally.flight().impactsBetween(rally.stroke().at(), now).stream()
                .filter(impact -> impact.side() == Side.FLOOR)
                .count();
        if (ownShot ? bounces < 1 : bounces < 2 && !isBestPlaced(court, rally, me)) {
            return Optional.empty();
        }
        return court.chanceOf(me, rally, now);
    }

    /** Whether no other bot but the striker stood nearer to where the ball will land. Every bot sees this alike. */
    private static boolean isBestPlaced(Snapshot court, Rally rally, PlayerSnapshot me) {
        Stroke stroke = rally.stroke();
        Vec3 landing = rally.flight().firstOn(Side.FLOOR).map(Impact::point).orElse(stroke.point());
        ToDoubleFunction<PlayerSnapshot> distance =
                player -> player.positionAt(stroke.at()).distanceTo(landing);
        return court.players().stream()
                .filter(other -> other.bot() && !other.away() && !other.id().equals(stroke.by()))
                .noneMatch(other -> distance.applyAsDouble(other) < distance.applyAsDouble(me) - AS_NEAR_METRES);
    }

    /** The players spread across the court, a little behind where the ball first bounces. */
    private static Vec3 home(Snapshot court, PlayerSnapshot me) {
        double length = court.rules().court().size().length();
        double place = (court.players().indexOf(me) + 0.5) / court.players().size() - 0.5;
        double depth = Math.min(0.62 * length, 0.36 * length + 2.5);
        if (court.board().round() != null) {
            depth *= court.rules().court().rock() == null ? ROUND_DEPTH : CAVE_ROUND_DEPTH;
        }
        return new Vec3(0.6 * place * range(me), 0, depth);
    }

    /** The width of floor that a bot plays on: no more than its legs can cover. */
    private static double range(PlayerSnapshot me) {
        return Math.min(
                shorterSide(me),
                RANGE_SECONDS * Math.min(FASTEST_RUN, me.racket().legs().topSpeed()));
    }

    private static double shorterSide(PlayerSnapshot me) {
        Size size = me.racket().legs().court();
        return Math.min(size.width(), size.length());
    }
}
