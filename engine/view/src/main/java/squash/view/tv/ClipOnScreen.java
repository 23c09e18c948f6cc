package squash.view.tv;

import squash.sim.court.CourtTime;
import squash.sim.game.ScreenState;
import squash.view.feed.Playhead;

/** A clip that is on a screen, and the instant at which it began there. It keeps time by the court's clock. */
record ClipOnScreen(Clip clip, CourtTime began) {
    boolean isOver(CourtTime now) {
        return now.secondsSince(began) > clip.seconds();
    }

    /** Puts this instant of the clip on the playhead. */
    void play(Playhead playhead, CourtTime now, boolean first) {
        CourtTime time = clip.timeAfter(now.secondsSince(began));
        if (first) {
            playhead.advance(new ScreenState.Waiting(""), time);
        }
        playhead.advance(clip.courtAt(time), time);
    }
}
