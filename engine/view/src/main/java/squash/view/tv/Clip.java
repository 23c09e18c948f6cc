package squash.view.tv;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.game.Snapshot;
import squash.view.feed.Contact;
import squash.view.scene.draw.CameraShot;

/**
 * Something to show again.
 *
 * @param speed 1 is as it happened
 * @param shot null for the main camera
 * @param mark the ball's mark, if this is a close-up of one
 */
record Clip(
        String title,
        RecentSnapshots tape,
        CourtTime from,
        CourtTime to,
        double speed,
        @Nullable CameraShot shot,
        @Nullable Contact mark) {
    Clip {
        from = from.orLater(tape.start());
    }

    /** On the screen. */
    double seconds() {
        return to.secondsSince(from) / speed;
    }

    CourtTime timeAfter(double seconds) {
        return from.plus(seconds * speed);
    }

    /** A mark is shown on an empty court. */
    Snapshot courtAt(CourtTime time) {
        Snapshot court = tape.at(time);
        return mark == null
                ? court
                : new Snapshot(
                        court.courtName(), court.rules(), court.board(), List.of(), List.of(), List.of(), court.link());
    }
}
