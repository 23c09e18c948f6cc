package squash.launcher.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import squash.launcher.console.Json;
import squash.launcher.console.Terminal;
import squash.net.protocol.Plan;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Look;
import squash.sim.game.ScreenState;
import squash.sim.player.Intent;
import squash.sim.practice.Coaching;
import squash.sim.practice.Drill;
import squash.sim.practice.DrillCourt;
import squash.sim.practice.DrillProgress;
import squash.view.feed.Feed;
import squash.view.feed.SoloControls;
import squash.view.settings.Settings;

/** The lesson or a drill, run by the window's own thread. It keeps the personal bests, and prints each result. */
final class DrillFeed implements Feed, SoloControls {
    /** A longer frame, as after a suspend, slows the court and loses no ball. */
    private static final double LONGEST_FRAME_SECONDS = 0.5;

    private static final List<Drill> DRILLS = List.of(Drill.values());

    private final Settings settings;
    private final Plan.Guest player;
    private final SplittableRandom seeds;
    private final Output output;
    private final DoubleSupplier clock;
    private Drill drill;
    private DrillCourt court;
    private double lastSeconds = Double.NaN;
    private boolean frozen;

    /** Where results go, and whether as JSON. */
    record Output(Terminal terminal, boolean json) {}

    /** {@code clock} is monotonic, in seconds. */
    DrillFeed(Drill drill, Settings settings, Plan.Guest player, long seed, Output output, DoubleSupplier clock) {
        this.drill = drill;
        this.settings = settings;
        this.player = player;
        this.output = output;
        this.clock = clock;
        seeds = new SplittableRandom(seed);
        court = open();
    }

    @Override
    public ScreenState state() {
        double seconds = clock.getAsDouble();
        if (Double.isNaN(lastSeconds)) {
            if (drill == Drill.LESSON) {
                settings.set(PracticeSettings.LESSON_TAKEN, true);
            }
        } else if (!frozen) {
            court.runTo(court.now().plus(Math.min(LONGEST_FRAME_SECONDS, seconds - lastSeconds)));
        }
        lastSeconds = seconds;
        return court.snapshot();
    }

    @Override
    public CourtTime now() {
        return court.now();
    }

    @Override
    public boolean over() {
        return output.terminal().lifetime().isOver();
    }

    @Override
    public void intend(int seat, Intent intent) {
        court.intend(intent);
    }

    @Override
    public Optional<SoloControls> solo() {
        return Optional.of(this);
    }

    @Override
    public void freeze(boolean wanted) {
        frozen = wanted;
    }

    @Override
    public String kind() {
        return "drill";
    }

    @Override
    public List<Variant> variants() {
        return DRILLS.stream()
                .map(each -> new Variant(each.title(), best(each) > 0 ? "best " + best(each) : ""))
                .toList();
    }

    @Override
    public int variant() {
        return DRILLS.indexOf(drill);
    }

    @Override
    public void start(int variant) {
        drill = DRILLS.get(variant);
        court = open();
        lastSeconds = Double.NaN;
    }

    @Override
    public Optional<Coaching> coaching() {
        return Optional.of(court.coaching());
    }

    private DrillCourt open() {
        var pupil = new DrillCourt.Pupil(
                player.name(),
                Objects.requireNonNullElse(player.colour(), Colour.BLUE),
                Objects.requireNonNullElse(player.look(), Look.of(player.name())),
                best(drill));
        return new DrillCourt(drill, settings.get(PracticeSettings.BOUNCE), pupil, seeds.nextLong(), this::finished);
    }

    private void finished(DrillProgress run) {
        if (drill.isScored()) {
            settings.set(PracticeSettings.best(drill), Math.max(best(drill), run.score()));
        }
        var row = new Json().with("event", "drill").with("t", court.now()).with("drill", drill.label());
        Json event = drill.isScored() ? row.with("score", run.score()).with("best", best(drill)) : row;
        String scored = drill.title() + ": " + run.score() + " out of " + Drill.BALLS + ". Your best is " + best(drill);
        output.terminal()
                .printEvent(output.json(), () -> event, null, () -> drill.isScored() ? scored : "Lesson passed");
    }

    private int best(Drill of) {
        return settings.get(PracticeSettings.best(of));
    }
}
