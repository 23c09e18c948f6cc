package squash.launcher.tournament;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import squash.launcher.console.Session;
import squash.launcher.system.Lifetime;
import squash.net.lan.Runner;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.court.CourtTime;
import squash.sim.game.ScreenState;
import squash.sim.match.MatchStats;
import squash.sim.player.Intent;
import squash.view.feed.Feed;

/** Gives an entrant's window whichever court it is on, and a line on how the entrant stands. */
final class EntrantFeed implements Feed {
    private final String name;
    private final Lifetime lifetime;
    private final Supplier<Optional<MatchStats>> lastMatch;
    private Consumer<Intent> player = intent -> {};
    private volatile String standing;
    private volatile ScreenUpdate newest = new ScreenUpdate(new ScreenState.Waiting(""), CourtTime.ZERO, 0);
    private ScreenUpdate shown = newest;

    EntrantFeed(String name, String tournament, Supplier<Optional<MatchStats>> lastMatch, Lifetime lifetime) {
        this.name = name;
        this.lastMatch = lastMatch;
        this.lifetime = lifetime;
        standing = "Waiting for the tournament “" + tournament + "”";
    }

    /** Only before the session starts. */
    void connect(Session<TournamentNode> session) {
        session.program().showTo(glimpse -> newest = glimpse);
        player = intent -> session.tell(entrant -> entrant.intend(intent, session.now()));
    }

    void follow(TournamentProgress progress) {
        standing = EntrantStatus.of(name, progress);
    }

    @Override
    public ScreenState state() {
        shown = newest;
        return shown.state() instanceof ScreenState.Waiting ? new ScreenState.Waiting(standing) : shown.state();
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
    public void intend(int seat, Intent intent) {
        player.accept(intent);
    }

    @Override
    public Optional<MatchStats> lastMatch() {
        return lastMatch.get();
    }

    @Override
    public Optional<String> status() {
        return Optional.of(standing);
    }
}
