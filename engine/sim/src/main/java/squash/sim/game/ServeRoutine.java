package squash.sim.game;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.Intent;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;

/** One player's part in a serve: walking into place, and knowing when to strike. */
final class ServeRoutine {
    /** After this long the serve is played for the server. */
    private static final double PATIENCE_SECONDS = 10;

    /** This near the server's stance, both feet are in the box. */
    private static final double IN_PLACE_METRES = 0.2;

    private final Id id;
    private Start.@Nullable Serve coming;
    private @Nullable Rally held;
    private boolean served;
    private boolean receiverRoams;
    private int timedRally;
    private CourtTime overdueAt = CourtTime.NEVER;

    ServeRoutine(Id id) {
        this.id = id;
    }

    /** When a serve that opens like this is played for its server. */
    static CourtTime dueAt(Opening opening) {
        return opening.at().plus(PATIENCE_SECONDS);
    }

    /** Takes in how the serve stands now. */
    void see(Snapshot court, Intent intent) {
        Board board = court.board();
        Rally rally = court.rallies().stream().findFirst().orElse(null);
        served = rally != null && rally.isServed();
        held = rally != null && rally.awaitsServe() ? rally : null;
        coming = board.phase() == Board.Phase.PLAY && !served ? board.nextServe() : null;
        receiverRoams = held != null && (receiverRoams || intent.direction().length() > 0);
        if (held != null && held.opening().rally() != timedRally) {
            timedRally = held.opening().rally();
            overdueAt = dueAt(held.opening());
        }
    }

    /** Where this player has to be. Once shown their place, all but the server may leave it. */
    Optional<Vec3> station() {
        return coming != null && (coming.server().equals(id) || !receiverRoams)
                ? coming.stanceOf(id)
                : Optional.empty();
    }

    /** A box can no longer be asked for once the serve is struck or overdue. */
    Wishes allowed(Wishes wishes, CourtTime now) {
        return served || (held != null && !now.isBefore(overdueAt))
                ? new Wishes(wishes.ready(), wishes.sitsOut(), wishes.pauses(), wishes.freshBall(), null, 0, null)
                : wishes;
    }

    /** Whether this player, who may or may not be swinging, strikes the held ball now. */
    boolean isDue(boolean swings, Wishes wishes, Vec3 stance, CourtTime now) {
        if (held == null
                || !(held.opening().start() instanceof Start.Serve serve)
                || !serve.server().equals(id)) {
            return false;
        }
        boolean awaitsBox =
                serve.boxIsChoice() && allowed(wishes, now).box() == serve.box().other();
        return (swings || !now.isBefore(overdueAt))
                && !awaitsBox
                && now.isAfter(held.opening().at())
                && stance.distanceTo(serve.stanceOf(id).orElseThrow()) < IN_PLACE_METRES;
    }

    /** When the serve will be played for this player, if it is theirs. */
    CourtTime overdueAt() {
        return held != null && coming != null && coming.server().equals(id) ? overdueAt : CourtTime.NEVER;
    }
}
