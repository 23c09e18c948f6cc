package squash.sim.player;

import java.util.ArrayList;
import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;

/**
 * Where a player is at any instant, from their last few moves.
 *
 * @param trustedUntil prediction stops here, so that a silent player stands still
 */
public record Motion(Legs legs, List<Move> moves, CourtTime trustedUntil) {
    private static final int MOVES_KEPT = 4;

    public Motion {
        moves = List.copyOf(moves);
    }

    public static Motion of(Legs legs, Move move) {
        return new Motion(legs, List.of(move), CourtTime.NEVER);
    }

    public Move latest() {
        return moves.get(moves.size() - 1);
    }

    /** With this move taking over from its instant on. */
    public Motion then(Move move) {
        var kept = new ArrayList<>(moves);
        kept.removeIf(other -> !other.at().isBefore(move.at()));
        kept.add(move);
        return new Motion(legs, kept.subList(Math.max(0, kept.size() - MOVES_KEPT), kept.size()), trustedUntil);
    }

    public Motion trustedUntil(CourtTime time) {
        return new Motion(legs, moves, time);
    }

    public Vec3 positionAt(CourtTime time) {
        CourtTime trusted = time.orEarlier(trustedUntil);
        Move move = moveAt(trusted);
        return legs.confine(move.positionAfter(elapsed(move, trusted), legs.acceleration()));
    }

    public Vec3 velocityAt(CourtTime time) {
        if (time.isAfter(trustedUntil)) {
            return Vec3.ZERO;
        }
        Move move = moveAt(time);
        Vec3 free = move.positionAfter(elapsed(move, time), legs.acceleration());
        Vec3 blocked = free.minus(legs.confine(free));
        Vec3 velocity = move.velocityAfter(elapsed(move, time), legs.acceleration());
        return new Vec3(blocked.x() == 0 ? velocity.x() : 0, 0, blocked.z() == 0 ? velocity.z() : 0);
    }

    /** The move that runs this way from that instant on. A direction of length 1 is top speed, and zero stops. */
    public Move running(CourtTime at, Vec3 direction) {
        Vec3 cruise = direction.flat().atMost(1).times(legs.topSpeed());
        return new Move(
                at, positionAt(at), velocityAt(at), cruise, cruise.length() == 0 ? 0 : Move.UNTIL_FURTHER_NOTICE);
    }

    /** The move that runs to the target from that instant on, at this share of top speed, and stops there. */
    public Move runningTo(CourtTime at, Vec3 target, double effort) {
        Move move = running(at, Vec3.ZERO);
        Vec3 goal = legs.confine(target);
        // Momentum bends the run, so aim off by what the last try missed.
        Vec3 aim = goal.minus(stopOf(move));
        for (int tries = 0; tries < 4; tries++) {
            move = shortened(running(at, aim.unit().times(effort)), goal);
            aim = aim.plus(goal.minus(stopOf(move)));
        }
        return move;
    }

    /** The same run, cut to stop level with the goal. */
    private Move shortened(Move run, Vec3 goal) {
        double low = 0;
        double high = run.seconds();
        Move cut = run;
        while (high - low > 0.002) {
            cut = run.lasting((low + high) / 2);
            if (goal.minus(stopOf(cut)).dot(run.cruise()) > 0) {
                low = cut.seconds();
            } else {
                high = cut.seconds();
            }
        }
        return cut;
    }

    private Vec3 stopOf(Move move) {
        return move.positionAfter(2 * Move.UNTIL_FURTHER_NOTICE, legs.acceleration());
    }

    private Move moveAt(CourtTime time) {
        int index = moves.size() - 1;
        while (index > 0 && moves.get(index).at().isAfter(time)) {
            index--;
        }
        return moves.get(index);
    }

    private static double elapsed(Move move, CourtTime time) {
        return Math.max(0, time.secondsSince(move.at()));
    }
}
