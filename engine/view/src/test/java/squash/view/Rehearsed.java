package squash.view;

import squash.sim.bot.Rehearsal;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.Outlook;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.view.feed.Feed;

/** A court with no network, run by the wall clock. */
class Rehearsed implements Feed {
    final Rehearsal court;
    final Id me;
    private long startedAt;

    /** {@code me} is null for a watcher. */
    Rehearsed(Rehearsal court, Id me) {
        this.court = court;
        this.me = me;
    }

    @Override
    public Outlook outlook() {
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
    public void intend(Intent intent) {
        court.intend(me, intent);
    }
}
