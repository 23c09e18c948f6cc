package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.scene.Mesh;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import squash.assets.ArenaArt;
import squash.assets.Textures;
import squash.sim.court.Colour;
import squash.sim.court.Court;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.BallSnapshot;
import squash.sim.rules.Rally;
import squash.view.feed.Moment;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.RoundedMesh;
import squash.view.scene.draw.SceneMath;

/** The balls that can be seen: those in play, about to be, or not yet at rest. */
public final class Balls extends AbstractAppState {
    private static final double RADIUS_METRES = 0.075;
    private static final double CLOSE_RADIUS_METRES = 0.045;
    private static final double SHOWN_EARLY_SECONDS = 0.8;

    private final View view;
    private final Mesh sphere;
    private final QuadBatch trails = new QuadBatch(Colour.values().length * BallModel.TRAIL_QUADS);
    private final LayeredGeometry trailGeometry;
    /** Each ball again, drawn only where something hides it. */
    private final QuadBatch hidden = new QuadBatch(2 * Colour.values().length);

    private final LayeredGeometry hiddenGeometry;
    private final Sparks sparks;
    private final Map<Id, BallModel> balls = new HashMap<>();

    public Balls(Stage stage) {
        this(new View(stage));
    }

    public Balls(View view) {
        this.view = view;
        var parts = new RoundedMesh(14);
        parts.ball(0, 1, Vec3.ZERO, 1);
        sphere = parts.mesh();
        trailGeometry = new LayeredGeometry(
                LayeredGeometry.Layer.TRAILS, trails.mesh(), view.graph().stripes());
        view.graph().root().attachChild(trailGeometry);
        Material through = view.graph().paint(Picture.of(ArenaArt.disc()));
        through.getAdditionalRenderState().setDepthTest(true);
        through.getAdditionalRenderState().setDepthFunc(RenderState.TestFunction.Greater);
        hiddenGeometry = new LayeredGeometry(LayeredGeometry.Layer.HIDDEN_BALLS, hidden.mesh(), through);
        view.graph().root().attachChild(hiddenGeometry);
        sparks = new Sparks(view.graph(), Picture.of(Textures.blot()));
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        var gone = new HashMap<>(balls);
        balls.clear();
        trails.clear();
        hidden.clear();
        for (BallSnapshot sight : moment.court().balls()) {
            Rally rally = sight.rally();
            if (rally != null && isInSight(rally, moment)) {
                BallModel known = gone.get(sight.id());
                BallModel ball = known != null && known.colour() == sight.colour()
                        ? known
                        : new BallModel(view.graph(), sight.colour(), sphere);
                gone.remove(sight.id(), ball);
                balls.put(sight.id(), ball);
                ball.draw(rally, moment, radius(), trails);
                ball.showThrough(radius(), hidden);
            }
        }
        gone.values().forEach(BallModel::remove);
        trails.showOn(trailGeometry);
        hidden.showOn(hiddenGeometry);
        sparks.draw(moment, radius());
    }

    static boolean isInSight(Rally rally, Moment moment) {
        return moment.court().board().openingOf(rally.opening().ball()).equals(Optional.of(rally.opening()))
                ? rally.opening().at().secondsSince(moment.now()) < SHOWN_EARLY_SECONDS
                : !rally.awaitsServe() && moment.now().isBefore(rally.flight().endsAt());
    }

    View view() {
        return view;
    }

    double radius() {
        return radius(view.moment().court().rules().court(), view.isClose());
    }

    /** Large enough to see, and never less than it is. */
    static double radius(Court court, boolean close) {
        double scale = SceneMath.magnification(court.size());
        return Math.max(court.ballRadius(), close ? CLOSE_RADIUS_METRES * Math.sqrt(scale) : RADIUS_METRES * scale);
    }

    List<Vec3> positions() {
        return balls.values().stream().map(BallModel::position).toList();
    }
}
