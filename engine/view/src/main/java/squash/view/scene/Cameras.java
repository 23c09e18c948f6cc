package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import java.util.Comparator;
import java.util.Optional;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Aim;
import squash.view.feed.Moment;
import squash.view.scene.cave.CaveShots;
import squash.view.scene.draw.CameraShot;
import squash.view.scene.draw.ErrorSmoothing;
import squash.view.scene.draw.SceneMath;
import squash.view.settings.Setting;

/** The three viewpoints, and a director's shots. The two fixed views fit any court to any window. */
public final class Cameras extends AbstractAppState {
    static final double EYE_HEIGHT_METRES = 1.65;

    /** The first-person eye is this far behind the head, so that the racket and the marker stay in view. */
    private static final double EYE_SETBACK_METRES = 1.3;

    private static final double FIRST_PERSON_HALF_HEIGHT = 0.72;
    private static final double MAX_GLANCE_RADIANS = 0.9;

    private final View view;
    private final ErrorSmoothing head = new ErrorSmoothing();
    private Vec3 gaze = SceneMath.FORWARD;

    public Cameras(Stage stage) {
        this(new View(stage));
    }

    public Cameras(View view) {
        this.view = view;
    }

    @Override
    public void update(float seconds) {
        Optional<PlayerSnapshot> lender = view.lender();
        if (lender.isEmpty() || view.moment().cut()) {
            head.cut();
        }
        if (lender.isPresent()) {
            firstPerson(lender.get(), seconds);
        } else {
            view.shot().orElseGet(this::wholeCourt).applyTo(view.graph().camera());
        }
    }

    /** From behind or from above. */
    private CameraShot wholeCourt() {
        Size size = view.moment().court().rules().court().size();
        boolean above = view.viewpoint() == Setting.Viewpoint.ABOVE;
        Camera camera = view.graph().camera();
        if (view.moment().court().rules().court().rock() != null) {
            return CaveShots.whole(above, (double) camera.getWidth() / camera.getHeight());
        }
        double back = Math.max(6, SceneMath.span(size));
        Vec3 eye = above
                ? new Vec3(0, size.height() + 1.1 * back, 0.95 * size.length())
                : new Vec3(0, 0.36 * back, size.length() + 0.4 * back);
        double seenMetres = (above ? 1.06 : 1.1) * size.height();
        double top = Math.atan2(seenMetres - eye.y(), eye.z());
        double bottom = Math.atan2(-eye.y(), eye.z() - size.length());
        bottom -= 0.02 * (top - bottom);
        double pitch = (top + bottom) / 2;
        var direction = new Vec3(0, Math.sin(pitch), -Math.cos(pitch));
        double nearCorner = new Vec3(0, 1, size.length()).minus(eye).dot(direction);
        double toFitWidth = 0.52 * size.width() / nearCorner * camera.getHeight() / camera.getWidth();
        return new CameraShot(eye, direction, Math.max(Math.tan((top - bottom) / 2), toFitWidth));
    }

    /** Looks at the front wall and glances at the ball. It never turns round, so left stays left. */
    private void firstPerson(PlayerSnapshot player, double seconds) {
        Moment moment = view.moment();
        Vec3 eye = head.follow(player.motion()::positionAt, moment.now())
                .plus(new Vec3(0, EYE_HEIGHT_METRES, EYE_SETBACK_METRES));
        Vec3 ahead =
                new Vec3(0, 0, -2).minus(eye).flat().unit().plus(Vec3.UP, -0.24).unit();
        Vec3 glance = moment.court().rallies().stream()
                .map(rally -> rally.positionAt(moment.now()).minus(eye))
                .min(Comparator.comparing(Vec3::length))
                .map(toBall -> toBall.unit().minus(ahead).times(0.45).atMost(MAX_GLANCE_RADIANS / 2))
                .orElse(Vec3.ZERO);
        gaze = SceneMath.between(gaze, ahead.plus(glance), SceneMath.closing(seconds, 0.2));
        new CameraShot(eye, gaze.unit(), FIRST_PERSON_HALF_HEIGHT)
                .applyTo(view.graph().camera());
    }

    /** The spot on the front wall under this pixel. A near miss counts as the wall's edge. */
    public static Optional<Aim.Spot> spotAt(Stage stage, double x, double y) {
        Vec3 eye = stage.graph().eye();
        Vec3 ray = SceneMath.sim(stage.camera().getWorldCoordinates(new Vector2f((float) x, (float) y), 0.9f))
                .minus(eye);
        Vec3 hit = eye.plus(ray, -eye.z() / ray.z());
        Size size = stage.moment().court().rules().court().size();
        var spot = new Aim.Spot(
                Math.max(-size.width() / 2, Math.min(size.width() / 2, hit.x())),
                size.height() * SceneMath.clamp(hit.y() / size.height()));
        return ray.z() < 0 && Math.hypot(spot.x() - hit.x(), spot.y() - hit.y()) < 0.5
                ? Optional.of(spot)
                : Optional.empty();
    }
}
