package squash.launcher.cli;

import squash.launcher.console.Lifetime;
import squash.launcher.console.Session;
import squash.net.lan.Runner;
import squash.net.role.Glimpse;
import squash.net.role.Node;
import squash.sim.court.CourtTime;
import squash.sim.game.Outlook;
import squash.sim.player.Intent;
import squash.view.feed.Feed;

/** Carries glimpses from the network's thread to the window's, and intents the other way. */
final class LiveFeed implements Feed {
    private final Session<Node> session;
    private final Lifetime lifetime;
    private volatile Glimpse newest = new Glimpse(new Outlook.Waiting("Looking for a court"), CourtTime.ZERO, 0);
    private Glimpse shown = newest;

    LiveFeed(Session<Node> session, Lifetime lifetime) {
        this.session = session;
        this.lifetime = lifetime;
        session.program().showTo(glimpse -> newest = glimpse);
    }

    @Override
    public Outlook outlook() {
        shown = newest;
        return shown.outlook();
    }

    @Override
    public CourtTime now() {
        return shown.timeAt(Runner.seconds());
    }

    @Override
    public boolean over() {
        return lifetime.isOver();
    }

    @Override
    public void intend(Intent intent) {
        session.tell(node -> node.intend(intent));
    }
}
