package squash.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import squash.net.protocol.ScreenUpdate;
import squash.sim.game.BallSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Rally;

/** Notes each stroke: a striker's at the start of the wake-up that made it, a watcher's when a snapshot holds it. */
final class StrokeLog implements Log {
    private final Map<Integer, Long> stamps = new LinkedHashMap<>();

    @Override
    public void note(ScreenUpdate glimpse) {
        long now = System.nanoTime();
        if (glimpse.state() instanceof Snapshot court) {
            for (BallSnapshot ball : court.balls()) {
                Rally rally = ball.rally();
                if (rally != null && rally.stroke().number() > 0) {
                    stamps.putIfAbsent(
                            rally.stroke().mark(), court.locals().isEmpty() ? now : (long) (glimpse.at() * 1e9));
                }
            }
        }
    }

    @Override
    public List<String> lines() {
        return stamps.entrySet().stream()
                .map(stamp -> "stamp " + stamp.getKey() + " " + stamp.getValue())
                .toList();
    }
}
