package squash.view;

import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.ScreenState;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.view.feed.Feed;

/** A court with no network, run by the wall clock. */
class OfflineFeed implements Feed {
    final OfflineCourt court;
    final Id me;
    private long startedAt;

    /** {@code me} is null for a watcher. */
    OfflineFeed(OfflineCourt court, Id me) {
        this.court = court;
        this.me = me;
    }

    @Override
    public ScreenState state() {
        if (startedAt == 0) {
            startedAt = System.nanoTime() - 1000 * court.now().micros();
        }
        court.runTo(new CourtTime((System.nanoTime() - startedAt) / 1000));
        return snapshot();
    }

    Snapshot snapshot() {
        return me == null ? court.snapshot() : court.snapshot(me);
    }

    @Override
    public CourtTime now() {
        return court.now();
    }

    @Override
    public boolean over() {
        return false;
    }

    @Override
    public void intend(int seat, Intent intent) {
        court.intend(me, intent);
    }
}
