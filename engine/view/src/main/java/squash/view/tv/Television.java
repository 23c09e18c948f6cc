package squash.view.tv;

import com.jme3.app.state.AbstractAppState;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.scene.court.CourtScene;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.tv.Clip.Showing;

/** Puts the director's choice on the screen: live play or a replay in the main view, and the inset over it. */
public final class Television extends AbstractAppState {
    private final SceneView live;
    private final SceneView main;
    private final CourtScene court;
    private final Director director = new Director();

    /** Built when it is first needed, so that the first frame does not wait for it. */
    private @Nullable Inset inset;

    private @Nullable Showing shown;
    private boolean hasGuests;

    /** The inset's title, and its place in pixels from the window's bottom left corner. */
    public record InsetLabel(String title, boolean closeUp, Rectangle2D place) {}

    /** {@code main} must have a playhead of its own, which this drives. */
    public Television(SceneView live, SceneView main, CourtScene court) {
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
        Playhead playhead = main.playhead();
        if (full != null) {
            full.play(playhead, moment.now(), !full.equals(shown));
            main.direct(full.clip().shot(), false);
        } else {
            playhead.show(
                    shown == null
                            ? moment
                            : new Moment(moment.court(), moment.waiting(), moment.now(), 0, true, List.of()));
            if (director.directs()) {
                main.direct(director.shot(moment).orElse(null), director.celebrates(moment));
            } else {
                main.release();
            }
        }
        shown = full;
        main.showTo(full == null ? live.guests() : List.of());
        if (inset == null && director.inset().isPresent()) {
            inset = new Inset(live, court);
        }
        if (inset != null) {
            inset.show(director.inset().orElse(null), moment.now(), seconds);
        }
    }

    public void toggleReplay() {
        director.toggleReplay();
    }

    /** Whether a solo court should wait, for a replay that is on or was asked for. */
    public boolean holdsTheCourt() {
        return director.holdsTheCourt();
    }

    public boolean directs() {
        return director.directs();
    }

    /**
     * Moves on by one camera. A watcher's round begins with the director, and a shared screen's has no first person.
     */
    public void nextCamera() {
        Settings settings = live.settings();
        if (director.directs()) {
            director.setFixedCamera(true);
            settings.set(Setting.CAMERA, Setting.Viewpoint.BEHIND);
        } else {
            boolean skipsOne = live.moment().isShared() && settings.get(Setting.CAMERA) == Setting.Viewpoint.BEHIND;
            settings.cycle(Setting.CAMERA, skipsOne ? 2 : 1);
            director.setFixedCamera(settings.get(Setting.CAMERA) != Setting.Viewpoint.BEHIND
                    && live.moment().me().isEmpty());
        }
    }

    /** The title of the replay that fills the screen, if one does. */
    public Optional<String> fullScreenTitle() {
        return director.full().map(showing -> showing.clip().title());
    }

    public Optional<InsetLabel> insetLabel() {
        return director.inset().flatMap(showing -> Optional.ofNullable(inset)
                .map(screen ->
                        new InsetLabel(showing.clip().title(), showing.clip().mark() != null, screen.place())));
    }
}
