package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Sphere;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jme3tools.optimize.GeometryBatchFactory;
import squash.assets.Textures;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.BallSnapshot;
import squash.sim.rules.Rally;
import squash.view.feed.Moment;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** The balls that can be seen: those in play, about to be, or not yet at rest. */
public final class Balls extends AbstractAppState {
    private static final double RADIUS_METRES = 0.075;
    private static final double CLOSE_RADIUS_METRES = 0.045;

    private final SceneView view;
    private final Mesh sphere = new Mesh();
    private final QuadBatch trails;
    /** Each ball again, drawn only where something hides it. */
    private final QuadBatch hidden;

    private final Sparks sparks;
    private final Map<Id, BallModel> balls = new HashMap<>();

    public Balls(SceneView view) {
        this.view = view;
        var outside = new Geometry("Ball", new Sphere(9, 14, 1));
        var inside = new Geometry("Outline", new Sphere(9, 14, 1, false, true));
        Stream.of(outside, inside).forEach(half -> half.rotate(-FastMath.HALF_PI, FastMath.HALF_PI, 0));
        GeometryBatchFactory.mergeGeometries(List.of(outside, inside), sphere);
        trails = view.quads(Layer.TRAILS, Colour.values().length * BallModel.TRAIL_QUADS, view.stripes());
        Material through = view.paint(ImageTexture.of(Textures.disc()));
        through.getAdditionalRenderState().setDepthTest(true);
        through.getAdditionalRenderState().setDepthFunc(RenderState.TestFunction.Greater);
        hidden = view.quads(Layer.HIDDEN_BALLS, 2 * Colour.values().length, through);
        sparks = new Sparks(view);
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        var gone = new HashMap<>(balls);
        balls.clear();
        for (BallSnapshot sight : moment.court().balls()) {
            Rally rally = sight.rally();
            if (rally != null && moment.showsTheBallOf(rally)) {
                BallModel known = gone.get(sight.id());
                BallModel ball = known != null && known.colour() == sight.colour()
                        ? known
                        : new BallModel(view, sight.colour(), sphere);
                gone.remove(sight.id(), ball);
                balls.put(sight.id(), ball);
                ball.draw(rally, moment, radius(), trails);
                ball.showThrough(radius(), hidden);
            }
        }
        gone.values().forEach(BallModel::remove);
        sparks.draw(moment, radius());
    }

    /** Large enough to see, and never less than it is. */
    double radius() {
        double scale = SceneMath.magnification(view.moment().size());
        return Math.max(
                view.moment().shape().ballRadius(),
                view.isClose() ? CLOSE_RADIUS_METRES * Math.sqrt(scale) : RADIUS_METRES * scale);
    }

    List<Vec3> positions() {
        return balls.values().stream().map(BallModel::position).toList();
    }
}
