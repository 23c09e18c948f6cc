package squash.sim.bot;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Round;

/**
 * A model of a guest at a round of arcade, who holds Space from start to end and leaves the running to the assist. One
 * who aims also keeps the mouse on a target, as the screen showed it 350 ms ago, with an unsteady hand, and lets go on
 * the cue with a standard error of 50 ms.
 */
final class Guest implements Bot {
    private static final double REACTION_SECONDS = 0.35;

    /** The standard error of the pointer each way: half a target's radius on a real court. */
    private static final double HAND_METRES = 0.2;

    private static final double HAND_SECONDS = 0.5;

    private static final double TIMING_SECONDS = 0.05;

    private final boolean aims;
    private final CueFollower timing;
    private final RandomGenerator random;
    private final Deque<Glance> glances = new ArrayDeque<>();
    private Aim aim = Aim.STRAIGHT;
    private Vec3 hand = Vec3.ZERO;
    private CourtTime handAt = CourtTime.ZERO;

    private record Glance(CourtTime at, Aim aim) {}

    Guest(boolean aims, RandomGenerator random) {
        this.aims = aims;
        this.random = random;
        timing = new CueFollower(() -> TIMING_SECONDS, random);
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        if (now.secondsSince(handAt) >= HAND_SECONDS) {
            handAt = now;
            hand = new Vec3(random.nextGaussian(), random.nextGaussian(), 0).times(HAND_METRES);
        }
        glances.add(new Glance(now, aims ? atATarget(court) : Aim.STRAIGHT));
        while (now.secondsSince(glances.getFirst().at()) >= REACTION_SECONDS) {
            aim = glances.removeFirst().aim();
        }
        var holding = new Intent(Vec3.ZERO, Shot.DRIVE, aim, true, Wishes.READY, LetRequest.NO);
        return aims ? timing.timed(holding, court.firstLocal().orElseThrow().cue(), now) : holding;
    }

    /** The one that has been lit longest. */
    private Aim atATarget(Snapshot court) {
        return Stream.ofNullable(court.board().round())
                .flatMap(round -> round.targets().stream())
                .min(Comparator.comparing(Round.Target::litAt))
                .<Aim>map(target -> new Aim.Spot(target.x() + hand.x(), target.y() + hand.y()))
                .orElse(Aim.STRAIGHT);
    }
}
