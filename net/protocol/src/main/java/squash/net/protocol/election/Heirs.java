package squash.net.protocol.election;

import java.util.stream.DoubleStream;
import squash.net.protocol.Timing;

/** Whose turn it is to take over from a keeper that has gone: a court's terrain, or a tournament's steward. */
public final class Heirs {
    private Heirs() {}

    /**
     * The longest-serving heir that is still there goes first. All times are in the seconds of {@link Timing}.
     *
     * @param unvouched since anybody last heard the keeper
     * @param asked since this heir began to ask for it, and for its seniors
     * @param seniorsSilent since each longer-serving heir was heard
     */
    public static boolean isNext(double unvouched, double asked, DoubleStream seniorsSilent) {
        return unvouched >= Timing.LAST_RESORT
                || seniorsSilent.allMatch(silent -> Math.min(asked, silent) >= Timing.PASS_OVER);
    }
}
