package squash.view.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.game.PlayerSnapshot;
import squash.view.feed.Moment;
import squash.view.scene.draw.CameraShot;
import squash.view.scene.draw.SceneGraph;
import squash.view.settings.Setting;

/** One picture of the court, such as the window's or an inset: the moment that it shows, and where it is drawn. */
public final class View {
    private final Stage stage;
    private final SceneGraph graph;
    private boolean directed;
    private @Nullable CameraShot shot;
    private boolean moving;

    /** The window's own. */
    public View(Stage stage) {
        this(stage, stage.graph());
    }

    public View(Stage stage, SceneGraph graph) {
        this.stage = stage;
        this.graph = graph;
    }

    public Stage stage() {
        return stage;
    }

    public Moment moment() {
        return stage.moment();
    }

    public SceneGraph graph() {
        return graph;
    }

    /** Leaves the camera to the user's setting. */
    public void release() {
        directed = false;
        shot = null;
        moving = false;
    }

    /** Takes the camera, for this shot or with none for the main one from behind. */
    public void direct(@Nullable CameraShot next, boolean pans) {
        directed = true;
        shot = next;
        moving = pans;
    }

    Optional<CameraShot> shot() {
        return Optional.ofNullable(shot);
    }

    Setting.Viewpoint viewpoint() {
        return directed ? Setting.Viewpoint.BEHIND : stage.settings().get(Setting.CAMERA);
    }

    /** Whether the camera is among the players, or is taking a portrait of them. */
    boolean isClose() {
        return lender().isPresent()
                || (shot != null
                        && shot.eye().z()
                                < moment().court().rules().court().size().length() + 2);
    }

    /** Whether the camera stays where it is from frame to frame. */
    boolean isStill() {
        return !moving && lender().isEmpty();
    }

    /** Whose eyes the camera borrows, in first person: the user's, or for a watcher the first player's. */
    Optional<PlayerSnapshot> lender() {
        if (viewpoint() != Setting.Viewpoint.FIRST_PERSON) {
            return Optional.empty();
        }
        List<PlayerSnapshot> players = moment().onCourt();
        return moment().me().filter(players::contains).or(() -> players.stream().findFirst());
    }
}
