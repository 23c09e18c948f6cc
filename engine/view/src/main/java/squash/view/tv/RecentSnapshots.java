package squash.view.tv;

import java.util.NavigableMap;
import java.util.TreeMap;
import squash.sim.court.CourtTime;
import squash.sim.game.Snapshot;
import squash.view.feed.Moment;

/** The snapshots of the last while. They hold motions, so a few a second give a replay at any speed. */
public final class RecentSnapshots {
    private static final double EVERY_SECONDS = 0.04;

    /** A snapshot from a little later knows the strikes that the network was still bringing. */
    private static final double HINDSIGHT_SECONDS = 0.04;

    private final NavigableMap<CourtTime, Snapshot> snapshots = new TreeMap<>();

    /** Takes the moment, and forgets what came before that instant. */
    void record(Moment moment, CourtTime keptFrom) {
        if (moment.cut()) {
            snapshots.clear();
        }
        if (snapshots.isEmpty() || moment.now().secondsSince(snapshots.lastKey()) >= EVERY_SECONDS) {
            snapshots.headMap(keptFrom).clear();

            // A replay is nobody's own view, and shows nobody where to stand.
            snapshots.put(moment.now(), moment.court().seenFrom(none -> false));
        }
    }

    /** A copy that later recording leaves alone. */
    RecentSnapshots copy() {
        var copy = new RecentSnapshots();
        copy.snapshots.putAll(snapshots);
        return copy;
    }

    CourtTime start() {
        return snapshots.firstKey();
    }

    Snapshot at(CourtTime time) {
        var later = snapshots.ceilingEntry(time.plus(HINDSIGHT_SECONDS));
        return (later != null ? later : snapshots.lastEntry()).getValue();
    }
}
