package squash.sim.bot;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.BodyContact;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;

/** Plays its own shots as any bot does, and then goes and stands between its opponent and the ball. */
final class Blocker implements Bot {
    private static final double AHEAD_METRES = 1;

    private final Bot honest;
    private final Steering steering = new Steering();

    Blocker(Bot honest) {
        this.honest = honest;
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        Intent fair = honest.think(court, now);
        PlayerSnapshot me = court.player(court.firstLocal().orElseThrow().id()).orElseThrow();
        for (Rally rally : court.rallies()) {
            if (rally.opening().start() instanceof Start.Serve serve
                    && rally.stroke().by().equals(me.id())) {
                PlayerSnapshot other = court.player(serve.opponentOf(me.id())).orElseThrow();
                Vec3 from = other.motion().positionAt(now);
                Marker marker = court.rules()
                        .turn(court.board(), rally, other.id())
                        .flatMap(turn -> Marker.find(rally, turn, other.racket(), from, now))
                        .orElse(null);
                // It does not throw itself in front of the ball, which would only lose at once.
                boolean safe = BodyContact.first(
                                rally.flight(),
                                me.motion(),
                                now.orLater(rally.flight().comesBackAt()),
                                now.plus(0.6),
                                0.4)
                        .isEmpty();
                if (marker != null && safe && from.distanceTo(marker.stand()) > AHEAD_METRES) {
                    Vec3 place = marker.stand()
                            .plus(
                                    from.minus(marker.stand()).unit(),
                                    Math.min(AHEAD_METRES, from.distanceTo(marker.stand()) / 2));
                    return new Intent(
                            steering.toward(place, me.motion(), now),
                            null,
                            fair.aim(),
                            false,
                            fair.wishes(),
                            LetRequest.NO);
                }
            }
        }
        steering.stop();
        return fair;
    }
}
