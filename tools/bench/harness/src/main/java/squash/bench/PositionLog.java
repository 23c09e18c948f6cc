package squash.bench;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;

/** Notes where a window would draw each player, at ticks that all hosts share, from the snapshot that it had then. */
final class PositionLog implements Log {
    static final long TICK_NANOS = 40_000_000;

    private final List<String> lines = new ArrayList<>();
    private @Nullable ScreenUpdate shown;
    private long tick = System.nanoTime() / TICK_NANOS;

    @Override
    public void note(ScreenUpdate next) {
        for (; tick * TICK_NANOS < System.nanoTime(); tick++) {
            if (shown != null && shown.state() instanceof Snapshot court) {
                CourtTime time = shown.timeAt(tick * TICK_NANOS / 1e9);
                for (PlayerSnapshot player : court.players()) {
                    Vec3 at = player.motion().positionAt(time);
                    lines.add((court.isLocal(player.id()) ? "own " : "seen ") + tick + " "
                            + player.id().value() + " " + Math.round(at.x() * 1e4) + " " + Math.round(at.z() * 1e4));
                }
            }
        }
        shown = next;
    }

    /** {@code own} or {@code seen}, the tick, the player, and x and z in tenths of a millimetre. */
    @Override
    public List<String> lines() {
        return lines;
    }
}
