package squash.sim.bot;

import java.util.Comparator;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSight;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Rally;

/** Keeps arcade rallies going: reads each flight, runs to meet it, and leaves the others their share. */
final class ArcadeBot implements Bot {
    private static final double PREPARE_SECONDS = 0.5;
    private static final double OVERDUE_SECONDS = 0.2;

    private final RandomGenerator random;
    private final double reactionSeconds;
    private final double misjudgeMetres;
    private final Steering steering = new Steering();
    private @Nullable Marker plan;
    private Vec3 misjudged = Vec3.ZERO;
    private Aim aim = Aim.STRAIGHT;

    ArcadeBot(int skill, RandomGenerator random) {
        this.random = random;
        reactionSeconds = 0.4 - 0.06 * skill;
        misjudgeMetres = 0.1 * (MAX_SKILL - skill);
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        PlayerSight me = court.player(court.me()).orElseThrow();
        if (!stillHolds(court, now)) {
            plan = court.rallies().stream()
                    .filter(rally -> now.secondsSince(rally.stroke().at()) >= reactionSeconds)
                    .flatMap(rally -> chance(court, rally, me, now).stream())
                    .min(Comparator.comparing(Marker::at))
                    .orElse(null);
            misjudged = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).times(misjudgeMetres);
            aim = new Aim.Toward(random.nextDouble(-1, 1));
        }
        Vec3 target = plan == null ? home(court, me) : plan.stand().plus(misjudged);
        Shot shot = plan != null && plan.at().secondsSince(now) < PREPARE_SECONDS ? Shot.DRIVE : null;
        return new Intent(steering.toward(target, me.motion(), now), shot, aim, false, Wishes.READY);
    }

    private boolean stillHolds(Snapshot court, CourtTime now) {
        Marker held = plan;
        return held != null
                && now.secondsSince(held.at()) < OVERDUE_SECONDS
                && court.rallies().stream().anyMatch(rally -> rally.stroke().mark() == held.mark());
    }

    /** In company, a bot leaves its own shot to the others until it has bounced. */
    private static Optional<Marker> chance(Snapshot court, Rally rally, PlayerSight me, CourtTime now) {
        boolean yields = rally.stroke().by().equals(me.id())
                && court.players().stream().filter(player -> !player.away()).count() > 1;
        if (yields
                && rally.flight().impactsBetween(rally.stroke().at(), now).stream()
                        .noneMatch(impact -> impact.side() == Side.FLOOR)) {
            return Optional.empty();
        }
        return court.rules()
                .turn(court.board(), rally, me.id())
                .flatMap(turn ->
                        Marker.find(rally, turn, me.racket(), me.motion().positionAt(now), now));
    }

    /** The players spread across the court, behind the middle. */
    private static Vec3 home(Snapshot court, PlayerSight me) {
        Size size = court.rules().court().size();
        double place = (court.players().indexOf(me) + 0.5) / court.players().size() - 0.5;
        return new Vec3(0.6 * place * size.width(), 0, 0.62 * size.length());
    }
}
