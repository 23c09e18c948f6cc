package squash.launcher.results;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Lifetime;
import squash.net.protocol.ScreenUpdate;
import squash.net.sniffer.replay.CaptureIndex;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.sniffer.replay.ReplayDriver;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.ScreenState;
import squash.sim.match.MatchStats;
import squash.view.feed.Feed;
import squash.view.feed.ReplayControls;

/**
 * A capture for the window, read from its file as it plays. Every message repeats the state, so to seek is to start a
 * fresh watcher a little before the place, from the nearest bookmark. The render thread does it all, and only so much
 * in a frame.
 */
public final class Playback implements Feed, ReplayControls, AutoCloseable {
    /** Everyone on a court is heard several times in this long. */
    private static final double RUN_UP_SECONDS = 4;
    /** This soon after a rally's start, "previous" means the one before. */
    private static final double GRACE_SECONDS = 1.5;

    private static final int MAX_PLAYED_A_FRAME = 1_000;
    private static final ScreenUpdate SEEKING = ScreenUpdate.waiting("Finding the place", 0);

    private final CaptureIndex index;
    private final Supplier<CaptureTimeline> timelines;
    private final DoubleSupplier clock;
    private final Lifetime lifetime;
    private CaptureTimeline timeline;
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

    /** {@code timelines} opens the capture anew, and {@code clock} gives seconds. */
    public Playback(CaptureIndex index, Supplier<CaptureTimeline> timelines, DoubleSupplier clock, Lifetime lifetime) {
        this.index = index;
        this.timelines = timelines;
        this.clock = clock;
        this.lifetime = lifetime;
        timeline = timelines.get();
        position = index.start();
    }

    @Override
    public ScreenState state() {
        double frame = clock.getAsDouble();
        if (arrived && !paused()) {
            position = Math.min(index.end(), position + speed * (frame - lastFrame));
        }
        lastFrame = frame;
        arrived = readOn();
        if (arrived) {
            shown = newest;
            shownAt = position;
        }
        return shown.state();
    }

    /** Says whether it has reached the position. */
    private boolean readOn() {
        if (driver == null || !court.equals(index.courtAt(position))) {
            driver = restart();
        }
        int played = 0;
        while (timeline.nextAt() <= position) {
            if (played == MAX_PLAYED_A_FRAME) {
                return false;
            }
            readTo = timeline.nextAt();
            if (readTo < position - RUN_UP_SECONDS && newest.equals(SEEKING)) {
                timeline.take();
            } else {
                driver.hear(timeline.take(), readTo);
                played++;
            }
        }
        driver.runTo(position);
        return true;
    }

    private ReplayDriver restart() {
        if (readTo >= position - RUN_UP_SECONDS) {
            timeline.close();
            timeline = timelines.get();
            readTo = 0;
        }
        index.bookmarkBefore(position - RUN_UP_SECONDS).ifPresent(bookmark -> {
            timeline.skipTo(bookmark);
            readTo = Math.max(readTo, bookmark.elapsedMicros() / 1e6);
        });
        court = index.courtAt(position);
        newest = SEEKING;
        var fresh = new ReplayDriver(court.toString(), index.access(), timeline.passphrase(), event -> {});
        fresh.showTo(update -> newest = update);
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
        return paused || isAtTheEnd();
    }

    private boolean isAtTheEnd() {
        return index.isWhole() && position >= index.end();
    }

    @Override
    public Optional<MatchStats> lastMatch() {
        return index.resultAt(shownAt);
    }

    /** At the end, to play is to start again. */
    @Override
    public void setPaused(boolean wanted) {
        paused = wanted;
        if (!wanted && isAtTheEnd()) {
            jumpTo(index.start());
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
        return position - index.start();
    }

    @Override
    public double lengthSeconds() {
        return index.end() - index.start();
    }

    @Override
    public void seek(double positionSeconds) {
        jumpTo(index.start() + positionSeconds);
    }

    @Override
    public void nextRally() {
        jumpTo(index.rallyAfter(position));
    }

    @Override
    public void previousRally() {
        jumpTo(index.rallyBefore(position - GRACE_SECONDS));
    }

    private void jumpTo(double time) {
        position = Math.min(time, index.end());
        driver = null;
        arrived = false;
    }

    @Override
    public void close() {
        timeline.close();
    }
}
