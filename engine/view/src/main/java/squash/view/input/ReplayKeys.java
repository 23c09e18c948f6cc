package squash.view.input;

import java.util.List;
import squash.view.feed.ReplayControls;
import squash.view.settings.Action;

/** Works a recording from the keys. */
public final class ReplayKeys {
    private static final double SKIP_SECONDS = 5;
    private static final double SLOWEST = 0.125;
    private static final double FASTEST = 8;

    private ReplayKeys() {}

    public static void work(ReplayControls replay, Bindings bindings, FrameInput touch) {
        if (bindings.times(Action.REPLAY_PAUSE, touch) % 2 == 1) {
            replay.setPaused(!replay.paused());
        }
        int doublings = bindings.times(Action.FASTER, touch) - bindings.times(Action.SLOWER, touch);
        if (doublings != 0) {
            replay.setSpeed(Math.max(SLOWEST, Math.min(FASTEST, Math.scalb(replay.speed(), doublings))));
        }
        var scrub = new FrameInput(touch.held(), touch.pressedOrRepeated(), List.of(), touch.stick(), touch.pointer());
        int skips = bindings.times(Action.SKIP, scrub) - bindings.times(Action.REWIND, scrub);
        if (skips != 0) {
            replay.seek(Math.max(0, Math.min(replay.lengthSeconds(), replay.positionSeconds() + skips * SKIP_SECONDS)));
        }
        for (int left = bindings.times(Action.NEXT_RALLY, touch); left > 0; left--) {
            replay.nextRally();
        }
        for (int left = bindings.times(Action.PREVIOUS_RALLY, touch); left > 0; left--) {
            replay.previousRally();
        }
    }
}
