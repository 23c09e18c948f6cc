package squash.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Part;
import squash.sim.bot.Progress;
import squash.sim.bot.Rival;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.player.Racket;
import squash.view.feed.SoloControls;

/**
 * A court that nobody else can find, where the user meets the rivals that are open to them. A rival has a seat of its
 * own.
 */
public final class LadderCourt implements SoloControls {
    private static final int RIVALS_SEAT = 1;

    private final Consumer<Consumer<Node>> node;
    private final DoubleSupplier clock;
    private final Consumer<Boolean> freezer;
    private final Supplier<Optional<MatchStats>> lastMatch;
    private Progress progress;
    private Rival playing;

    /**
     * For a node that has begun with {@link #plan} of this progress.
     *
     * @param node does something to the node on its own thread
     * @param clock the node's
     * @param freezer stops that clock, or lets it run
     */
    public LadderCourt(
            Progress progress,
            Consumer<Consumer<Node>> node,
            DoubleSupplier clock,
            Consumer<Boolean> freezer,
            Supplier<Optional<MatchStats>> lastMatch) {
        this.progress = progress;
        this.node = node;
        this.clock = clock;
        this.freezer = freezer;
        this.lastMatch = lastMatch;
        playing = progress.next();
    }

    /** The user against their next rival. */
    public static Plan plan(Plan.Guest user, Progress progress, long seed) {
        return new Plan(courtOf(progress.next()), List.of(user, guestOf(progress.next())), Plan.Wanted.ANY, null, seed);
    }

    @Override
    public void freeze(boolean frozen) {
        freezer.accept(frozen);
    }

    @Override
    public String kind() {
        return "rival";
    }

    @Override
    public Optional<Progress> ladder() {
        return Optional.of(progress());
    }

    @Override
    public List<Variant> variants() {
        return progress().open().stream()
                .map(rival -> new Variant(rival.nickname(), rival.style().label()))
                .toList();
    }

    @Override
    public int variant() {
        return playing.number() - 1;
    }

    /** The old court goes before its rival does, or the user would win by a walkover. */
    @Override
    public void start(int variant) {
        Rival rival = progress().open().get(variant);
        playing = rival;
        node.accept(running -> {
            running.hostAfresh(courtOf(rival), clock.getAsDouble());
            running.unseat(RIVALS_SEAT, clock.getAsDouble());
            running.seat(RIVALS_SEAT, guestOf(rival));
        });
    }

    /** A win counts from the moment that it is seen, whenever its row reaches the disk. */
    private Progress progress() {
        lastMatch
                .get()
                .filter(match -> match.side(match.winningSide()).stream().noneMatch(PlayerStats::bot))
                .flatMap(Rival::of)
                .ifPresent(beaten -> progress = progress.beating(beaten));
        return progress;
    }

    private static Plan.Host courtOf(Rival rival) {
        return new Plan.Host(rival.courtName(), rival.setup(), 0, 1, rival.level(), false);
    }

    private static Plan.Guest guestOf(Rival rival) {
        return new Plan.Guest(
                Part.BOT,
                rival.nickname(),
                rival.colour(),
                Racket.REAL_CM,
                rival.skill(),
                Plan.Updates.CHANGE,
                rival.look(),
                rival.style());
    }
}
