package squash.net.protocol;

import squash.sim.court.CourtTime;
import squash.sim.game.ScreenState;

/** What a process had to show at the local time {@code at}, when the court clock said {@code time}. */
public record ScreenUpdate(ScreenState state, CourtTime time, double at) {
    public static ScreenUpdate waiting(String why, double at) {
        return new ScreenUpdate(new ScreenState.Waiting(why), CourtTime.ZERO, at);
    }

    /** The court clock at a later local time. */
    public CourtTime timeAt(double now) {
        return time.plus(now - at);
    }
}
