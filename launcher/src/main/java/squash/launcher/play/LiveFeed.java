package squash.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.results.MatchKeeper;
import squash.launcher.system.Lifetime;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.CourtTime;
import squash.sim.game.LocalPlayer;
import squash.sim.game.ScreenState;
import squash.sim.game.Snapshot;
import squash.sim.match.MatchStats;
import squash.sim.player.Intent;
import squash.view.feed.Feed;
import squash.view.feed.InviteControls;
import squash.view.feed.SeatControls;
import squash.view.feed.SoloControls;
import squash.view.feed.TournamentControls;

/** Carries the court from the network's thread to the window's, and intents the other way. */
final class LiveFeed implements Feed {
    private final Lifetime lifetime;
    private final MatchKeeper matches;
    private volatile ScreenUpdate newest =
            new ScreenUpdate(new ScreenState.Waiting("Looking for a court"), CourtTime.ZERO, 0);
    private volatile @Nullable String status;
    private ScreenUpdate shown = newest;
    private DoubleSupplier clock = () -> 0;
    private ObjIntConsumer<Intent> players = (intent, seat) -> {};
    private Optional<SoloControls> solo = Optional.empty();
    private Optional<SeatControls> seats = Optional.empty();
    private Optional<InviteControls> invitation = Optional.empty();

    LiveFeed(Lifetime lifetime, MatchKeeper matches) {
        this.lifetime = lifetime;
        this.matches = matches;
    }

    /** Only before the window opens. {@code players} takes each intent with its seat. */
    void connect(DoubleSupplier clock, ObjIntConsumer<Intent> players, Optional<SoloControls> solo) {
        this.clock = clock;
        this.players = players;
        this.solo = solo;
    }

    /** Only before the window opens. Without these it has seat 0 alone. Any other seat is somebody else's. */
    void seat(SeatControls controls) {
        seats = Optional.of(controls);
    }

    /** Only before the window opens. */
    void invite(InviteControls controls) {
        invitation = Optional.of(controls);
    }

    void show(ScreenUpdate update) {
        newest = update;
    }

    /** It also says what is awaited, while there is no court. */
    void setStatus(String words) {
        status = words;
    }

    @Override
    public ScreenState state() {
        shown = newest;
        if (shown.state() instanceof Snapshot court) {
            return court.seenFrom(
                    seat -> seats.isPresent() ? seats.get().seats().contains(seat) : seat == 0);
        }
        String awaited = shown.state() instanceof ScreenState.Waiting ? status : null;
        return awaited == null || awaited.isEmpty()
                ? shown.state()
                : new ScreenState.Waiting(awaited.replace("\n", ". "));
    }

    @Override
    public List<LocalPlayer> guests() {
        return shown.state() instanceof Snapshot court
                ? court.locals().stream()
                        .filter(local -> local.seat() >= SeatControls.MOST)
                        .toList()
                : List.of();
    }

    @Override
    public CourtTime now() {
        return shown.timeAt(clock.getAsDouble());
    }

    @Override
    public boolean over() {
        return lifetime.isOver();
    }

    @Override
    public Optional<String> status() {
        return Optional.ofNullable(status);
    }

    @Override
    public void intend(int seat, Intent intent) {
        players.accept(intent, seat);
    }

    @Override
    public Optional<MatchStats> lastMatch() {
        return matches.last();
    }

    @Override
    public Optional<SoloControls> solo() {
        return solo;
    }

    @Override
    public Optional<SeatControls> seating() {
        return seats;
    }

    @Override
    public Optional<TournamentControls> tournament() {
        return seats.filter(TournamentControls.class::isInstance).map(TournamentControls.class::cast);
    }

    @Override
    public Optional<InviteControls> invitation() {
        return invitation;
    }
}
