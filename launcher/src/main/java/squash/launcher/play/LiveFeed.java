package squash.launcher.play;

import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Session;
import squash.launcher.results.MatchKeeper;
import squash.launcher.system.Lifetime;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.node.Node;
import squash.sim.court.CourtTime;
import squash.sim.game.ScreenState;
import squash.sim.match.MatchStats;
import squash.sim.player.Intent;
import squash.view.feed.Feed;
import squash.view.feed.SoloControls;

/** Carries glimpses from the network's thread to the window's, and intents the other way. */
final class LiveFeed implements Feed {
    private final Session<Node> session;
    private final Plan plan;
    private final Lifetime lifetime;
    private volatile ScreenUpdate newest =
            new ScreenUpdate(new ScreenState.Waiting("Looking for a court"), CourtTime.ZERO, 0);
    private ScreenUpdate shown = newest;
    private @Nullable SoloControls solo;
    private Supplier<Optional<MatchStats>> lastMatch = Optional::empty;

    LiveFeed(Session<Node> session, Plan plan, Lifetime lifetime) {
        this.plan = plan;
        this.session = session;
        this.lifetime = lifetime;
        session.program().showTo(glimpse -> newest = glimpse);
    }

    @Override
    public ScreenState state() {
        shown = newest;
        return shown.state();
    }

    @Override
    public CourtTime now() {
        return shown.timeAt(session.now());
    }

    void takeMatchesFrom(MatchKeeper matches) {
        lastMatch = matches::last;
    }

    @Override
    public Optional<MatchStats> lastMatch() {
        return lastMatch.get();
    }

    @Override
    public boolean over() {
        return lifetime.isOver();
    }

    @Override
    public void intend(int seat, Intent intent) {
        session.tell(node -> node.intend(seat, intent));
    }

    /** Gives the user the controls of a court that nobody else can find, and tells of each level that they choose. */
    void makeSolo(IntConsumer levelChosen) {
        solo = new SoloMatch(session, Objects.requireNonNull(plan.host()), levelChosen);
    }

    @Override
    public Optional<SoloControls> solo() {
        return Optional.ofNullable(solo);
    }
}
