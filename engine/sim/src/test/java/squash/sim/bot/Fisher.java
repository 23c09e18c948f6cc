package squash.sim.bot;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.StrikerSpace;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;

/** Asks at every chance: whenever its opponent is near its path, its swing, or the line to the front wall. */
record Fisher(Bot honest) implements Bot {
    private static final double CHANCE_METRES = 0.7;
    private static final double NEAR_METRES = 1.3;

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        Intent fair = honest.think(court, now);
        boolean asks = court.firstLocal().map(LocalPlayer::marker).orElse(null) != null
                && court.rallies().stream().anyMatch(rally -> hasAChance(court, rally, now));
        return asks
                ? new Intent(fair.direction(), fair.shot(), fair.aim(), false, fair.wishes(), LetRequest.NOW)
                : fair;
    }

    private static boolean hasAChance(Snapshot court, Rally rally, CourtTime now) {
        if (!(rally.opening().start() instanceof Start.Serve serve)) {
            return false;
        }
        PlayerSnapshot me = court.player(court.firstLocal().orElseThrow().id()).orElseThrow();
        Vec3 here = me.motion().positionAt(now);
        Vec3 other =
                court.player(serve.opponentOf(me.id())).orElseThrow().motion().positionAt(now);
        Vec3 ball = rally.positionAt(now);
        if (now.isAfter(rally.flight().comesBackAt()) && me.racket().reaches(here, ball)) {
            return StrikerSpace.toSwing(other, here, ball, StrikerSpace.SWING_DEGREES) < CHANCE_METRES
                    || StrikerSpace.toTriangle(other, ball, me.racket().legs().court()) < CHANCE_METRES;
        }
        return now.secondsSince(rally.stroke().at()) > 0.3
                && here.distanceTo(other) < NEAR_METRES
                && StrikerSpace.toPath(
                                other,
                                here,
                                court.firstLocal()
                                        .map(LocalPlayer::marker)
                                        .orElse(null)
                                        .stand())
                        < CHANCE_METRES;
    }
}
