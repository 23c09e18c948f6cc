package squash.sim.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;

/**
 * A model of someone at their first game. They see the screen 350 ms late, and use only the marker, their own figure,
 * whose turn it is, the direction keys and the drive key. They never go back to the T.
 */
final class Newcomer implements Bot {
    private static final double REACTION_SECONDS = 0.35;
    private static final double NEAR_ENOUGH_METRES = 0.5;

    private final Deque<Glance> glances = new ArrayDeque<>();
    private Intent keys = pressing(Vec3.ZERO, false);

    private record Glance(CourtTime at, Intent response) {}

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        glances.add(new Glance(now, respondTo(court, now)));
        while (now.secondsSince(glances.getFirst().at()) >= REACTION_SECONDS) {
            keys = glances.removeFirst().response();
        }
        return keys;
    }

    private static Intent respondTo(Snapshot court, CourtTime now) {
        PlayerSnapshot me = court.player(court.firstLocal().orElseThrow().id()).orElseThrow();
        Marker marker = court.firstLocal().map(LocalPlayer::marker).orElse(null);
        if (marker == null) {
            boolean toServe = court.rallies().stream()
                    .anyMatch(rally -> rally.awaitsServe()
                            && court.rules().turn(court.board(), rally, me.id()).isPresent());
            return pressing(Vec3.ZERO, toServe);
        }
        Vec3 way = marker.stand().minus(me.motion().positionAt(now));
        return pressing(new Vec3(key(way.x()), 0, key(way.z())).unit(), true);
    }

    private static double key(double metres) {
        return Math.abs(metres) < NEAR_ENOUGH_METRES ? 0 : Math.signum(metres);
    }

    private static Intent pressing(Vec3 direction, boolean drive) {
        return new Intent(direction, drive ? Shot.DRIVE : null, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO);
    }
}
