package squash.view.tv;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.game.Snapshot;
import squash.view.feed.Contact;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.scene.draw.CameraShot;

/**
 * Something to show again.
 *
 * @param speed 1 is as it happened
 * @param shot null for the main camera
 * @param mark the ball's mark, if this is a close-up of one
 */
public record Clip(
        String title,
        RecentSnapshots recording,
        CourtTime from,
        CourtTime to,
        double speed,
        @Nullable CameraShot shot,
        @Nullable Contact mark) {
    public Clip {
        from = from.orLater(recording.start());
    }

    /** A mark is shown on an empty court. */
    Snapshot courtAt(CourtTime time) {
        Snapshot court = recording.at(time);
        return mark == null
                ? court
                : new Snapshot(
                        court.courtName(), court.rules(), court.board(), List.of(), List.of(), List.of(), court.link());
    }

    /** A clip that is on a screen, and the instant at which it began there. It keeps time by the court's clock. */
    public record Showing(Clip clip, CourtTime began, Playhead playhead) {
        /** A new playhead begins with a cut. */
        Showing(Clip clip, CourtTime began) {
            this(clip, began, new Playhead());
        }

        boolean isOver(CourtTime now) {
            return now.secondsSince(began) > clip.to.secondsSince(clip.from) / clip.speed;
        }

        /** Plays on to that instant of the court's clock. */
        Moment advance(CourtTime now) {
            CourtTime time = clip.from.plus(now.secondsSince(began) * clip.speed);
            return playhead.advance(clip.courtAt(time), time);
        }
    }
}
