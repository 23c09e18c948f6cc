package squash.launcher.sniffer.replay;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Lifetime;
import squash.net.protocol.Observer;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.ScreenState;
import squash.sim.match.MatchStats;
import squash.view.feed.Feed;
import squash.view.feed.ReplayControls;

/**
 * A capture for the window, read from its file as it plays. Every message repeats the state, so to seek is to start a
 * fresh watcher a little before the place. The render thread does it all, and only so much in a frame.
 */
public final class Playback implements Feed, ReplayControls, AutoCloseable {
    /** Everyone on a court is heard several times in this long. */
    private static final double RUN_UP_SECONDS = 4;
    /** This soon after a rally's start, "previous" means the one before. */
    private static final double GRACE_SECONDS = 1.5;

    private static final int MAX_SKIPPED_A_FRAME = 20_000;
    private static final int MAX_PLAYED_A_FRAME = 1_000;
    private static final ScreenUpdate SEEKING =
            new ScreenUpdate(new ScreenState.Waiting("Finding the place"), CourtTime.ZERO, 0);

    private final Contents contents;
    private final Supplier<CaptureTimeline> reels;
    private final DoubleSupplier clock;
    private final Lifetime lifetime;
    private CaptureTimeline reel;
    private @Nullable ReplayDriver driver;
    private Id court = Id.NOBODY;
    private ScreenUpdate newest = SEEKING;
    private ScreenUpdate shown = SEEKING;
    private double shownAt;
    private double readTo;
    private double position;
    private double lastFrame;
    private double speed = 1;
    private boolean paused;
    private boolean arrived;

    /** {@code reels} opens the capture anew, and {@code clock} gives seconds. */
    public Playback(Contents contents, Supplier<CaptureTimeline> reels, DoubleSupplier clock, Lifetime lifetime) {
        this.contents = contents;
        this.reels = reels;
        this.clock = clock;
        this.lifetime = lifetime;
        reel = reels.get();
        position = contents.start();
    }

    @Override
    public ScreenState outlook() {
        double frame = clock.getAsDouble();
        if (arrived && !paused()) {
            position = Math.min(contents.end(), position + speed * (frame - lastFrame));
        }
        lastFrame = frame;
        arrived = readOn();
        if (arrived) {
            shown = newest;
            shownAt = position;
        }
        return shown.outlook();
    }

    /** Says whether it has reached the position. */
    private boolean readOn() {
        if (driver == null || !court.equals(contents.courtAt(position))) {
            driver = restart();
        }
        int skipped = 0;
        int played = 0;
        while (reel.nextAt() <= position) {
            if (skipped == MAX_SKIPPED_A_FRAME || played == MAX_PLAYED_A_FRAME) {
                return false;
            }
            readTo = reel.nextAt();
            if (readTo < position - RUN_UP_SECONDS && newest.equals(SEEKING)) {
                reel.take();
                skipped++;
            } else {
                driver.hear(reel.take(), readTo);
                played++;
            }
        }
        driver.runTo(position);
        return true;
    }

    private ReplayDriver restart() {
        if (readTo >= position - RUN_UP_SECONDS) {
            reel.close();
            reel = reels.get();
            readTo = 0;
        }
        court = contents.courtAt(position);
        newest = SEEKING;
        var fresh = new ReplayDriver(court.toString(), new Observer() {});
        fresh.showTo(glimpse -> newest = glimpse);
        return fresh;
    }

    @Override
    public CourtTime now() {
        return shown.timeAt(shownAt);
    }

    @Override
    public boolean over() {
        return lifetime.isOver();
    }

    @Override
    public Optional<ReplayControls> replay() {
        return Optional.of(this);
    }

    @Override
    public boolean paused() {
        return paused || position >= contents.end();
    }

    @Override
    public Optional<MatchStats> lastMatch() {
        return contents.resultAt(shownAt);
    }

    /** At the end, to play is to start again. */
    @Override
    public void setPaused(boolean wanted) {
        paused = wanted;
        if (!wanted && position >= contents.end()) {
            jumpTo(contents.start());
        }
    }

    @Override
    public double speed() {
        return speed;
    }

    @Override
    public void setSpeed(double wanted) {
        speed = wanted;
    }

    @Override
    public double positionSeconds() {
        return position - contents.start();
    }

    @Override
    public double lengthSeconds() {
        return contents.end() - contents.start();
    }

    @Override
    public void seek(double positionSeconds) {
        jumpTo(contents.start() + positionSeconds);
    }

    @Override
    public void nextRally() {
        jumpTo(contents.rallyAfter(position));
    }

    @Override
    public void previousRally() {
        jumpTo(contents.rallyBefore(position - GRACE_SECONDS));
    }

    private void jumpTo(double time) {
        position = Math.min(time, contents.end());
        driver = null;
        arrived = false;
    }

    @Override
    public void close() {
        reel.close();
    }
}
