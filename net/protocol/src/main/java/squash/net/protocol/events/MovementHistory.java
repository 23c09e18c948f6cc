package squash.net.protocol.events;

import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Vec3;
import squash.sim.match.PlayerStats;
import squash.sim.player.Motion;

/** Where one player has been in the last ten minutes, twenty times a second, from the moves that they published. */
final class MovementHistory {
    private static final long STEP_MICROS = 50_000;
    private static final int STEPS_KEPT = 12_000;

    private final float[] xs = new float[STEPS_KEPT];
    private final float[] zs = new float[STEPS_KEPT];
    private Motion motion;
    private CourtTime heardAt;
    private long first;
    private long next;

    MovementHistory(Motion motion, CourtTime sentAt) {
        this.motion = motion;
        heardAt = sentAt;
        first = stepOf(sentAt) + 1;
        next = first;
    }

    /**
     * A move that was lost shows as a jump at the start of the next one. The jump is spread over the time since the
     * player was last heard, or they would be counted as running past their turn and back.
     */
    void hear(Motion newer, CourtTime sentAt) {
        CourtTime turn = newer.latest().at().orEarlier(sentAt);
        Vec3 jump = newer.positionAt(turn).minus(motion.positionAt(turn));
        for (next = Math.max(next, stepOf(sentAt) + 1 - STEPS_KEPT); next <= stepOf(sentAt); next++) {
            CourtTime at = timeOf(next);
            Vec3 place = at.isBefore(turn)
                    ? motion.positionAt(at).plus(jump, at.secondsSince(heardAt) / turn.secondsSince(heardAt))
                    : newer.positionAt(at);
            xs[slotOf(next)] = (float) place.x();
            zs[slotOf(next)] = (float) place.z();
        }
        first = Math.max(first, next - STEPS_KEPT);
        motion = newer;
        heardAt = heardAt.orLater(sentAt);
    }

    double metresBetween(CourtTime from, CourtTime to) {
        double metres = 0;
        for (long step = firstStep(from, to); step < stepOf(to); step++) {
            metres += placeAt(step).distanceTo(placeAt(step + 1));
        }
        return metres;
    }

    double secondsOnTheT(CourtTime from, CourtTime to) {
        double seconds = 0;
        for (long step = firstStep(from, to); step <= stepOf(to); step++) {
            double during =
                    timeOf(step + 1).orEarlier(to).secondsSince(timeOf(step).orLater(from));
            seconds += Math.max(0, during) * shareOnTheT(step);
        }
        return seconds;
    }

    private double shareOnTheT(long step) {
        double before = PlayerStats.T_RADIUS_METRES - placeAt(step).distanceTo(Regulation.T);
        double after = PlayerStats.T_RADIUS_METRES - placeAt(step + 1).distanceTo(Regulation.T);
        return before >= 0 && after >= 0
                ? 1
                : Math.max(0, Math.max(before, after)) / (Math.abs(before) + Math.abs(after));
    }

    private long firstStep(CourtTime from, CourtTime to) {
        return Math.max(first, Math.max(stepOf(from), stepOf(to) - STEPS_KEPT));
    }

    /** Since the player was last heard, their last move is all there is to go by. */
    private Vec3 placeAt(long step) {
        return step < next ? new Vec3(xs[slotOf(step)], 0, zs[slotOf(step)]) : motion.positionAt(timeOf(step));
    }

    private static int slotOf(long step) {
        return Math.floorMod(step, STEPS_KEPT);
    }

    private static long stepOf(CourtTime time) {
        return Math.floorDiv(time.micros(), STEP_MICROS);
    }

    private static CourtTime timeOf(long step) {
        return new CourtTime(step * STEP_MICROS);
    }
}
