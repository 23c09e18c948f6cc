package squash.view.tv;

import com.jme3.app.state.AbstractAppState;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.view.feed.Moment;
import squash.view.scene.court.CourtScene;
import squash.view.scene.draw.SceneView;
import squash.view.tv.Clip.Showing;

/** Puts the director's choice on the screen: live play or a replay in the main view, and the inset over it. */
public final class Television extends AbstractAppState {
    private final Director director;
    private final SceneView live;
    private final SceneView main;
    private final CourtScene court;

    /** Built when it is first needed, so that the first frame does not wait for it. */
    private @Nullable Inset inset;

    private boolean replayed;
    private boolean hasGuests;

    /** It gives {@code main} its moments. */
    public Television(Director director, SceneView live, SceneView main, CourtScene court) {
        this.director = director;
        this.live = live;
        this.main = main;
        this.court = court;
    }

    @Override
    public void update(float seconds) {
        Moment moment = live.moment();
        if (hasGuests == live.guests().isEmpty()) {
            hasGuests = !hasGuests;
            // Nobody can steer by a camera that cuts.
            director.setFixedCamera(hasGuests);
        }
        director.advance(moment);
        Showing full = director.full().orElse(null);
        if (full != null) {
            main.show(full.advance(moment.now()), List.of());
            main.direct(full.clip().shot(), false);
        } else {
            main.show(
                    replayed ? new Moment(moment.court(), moment.waiting(), moment.now(), 0, true, List.of()) : moment,
                    live.guests());
            if (director.directs()) {
                main.direct(director.shot(moment).orElse(null), director.celebrates(moment));
            } else {
                main.release();
            }
        }
        replayed = full != null;
        if (inset == null && director.inset().isPresent()) {
            inset = new Inset(live, court);
        }
        if (inset != null) {
            inset.show(director.inset().orElse(null), moment.now(), seconds);
        }
    }
}
