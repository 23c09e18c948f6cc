package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.Vector2f;
import java.util.Comparator;
import java.util.Optional;
import squash.sim.court.Court;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Aim;
import squash.view.feed.Moment;
import squash.view.scene.draw.CameraShot;
import squash.view.scene.draw.ErrorSmoothing;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Setting;

/** The three viewpoints, and a director's shots. The two fixed views fit any court to any window. */
public final class Cameras extends AbstractAppState {
    /** Nobody in a cave can stand further back. */
    private static final double CAVE_BACK_METRES = 16.8;
    /** The corner behind which a cave's hall narrows. */
    private static final Vec3 CAVE_CORNER = new Vec3(4.4, 1, 14.5);

    /** The first-person eye is this far behind the head, so that the racket and the marker stay in view. */
    private static final double EYE_SETBACK_METRES = 1.3;

    private static final double FIRST_PERSON_HALF_HEIGHT = 0.72;
    private static final double MAX_GLANCE_RADIANS = 0.9;

    private final SceneView view;
    private final ErrorSmoothing head = new ErrorSmoothing();
    private Vec3 gaze = SceneMath.FORWARD;

    public Cameras(SceneView view) {
        this.view = view;
    }

    @Override
    public void update(float seconds) {
        Optional<PlayerSnapshot> firstPerson = view.firstPerson();
        if (firstPerson.isEmpty() || view.moment().cut()) {
            head.cut();
        }
        if (firstPerson.isPresent()) {
            firstPerson(firstPerson.get(), seconds);
        } else {
            boolean above = view.viewpoint() == Setting.Viewpoint.ABOVE;
            double aspect = (double) view.camera().getWidth() / view.camera().getHeight();
            view.shot()
                    .orElseGet(() -> wholeCourt(view.moment().shape(), above, aspect))
                    .applyTo(view.camera());
        }
    }

    /** From behind or from above, with all the floor where people can stand. {@code aspect} is width over height. */
    public static CameraShot wholeCourt(Court court, boolean above, double aspect) {
        if (court.rock() != null) {
            Vec3 eye = above ? new Vec3(0, 17, 29) : new Vec3(0, 4.3, 27.5);
            return spanning(eye, above ? 5.4 : 6.5, CAVE_BACK_METRES, 0, CAVE_CORNER, aspect);
        }
        Size size = court.size();
        double back = Math.max(6, SceneMath.span(size));
        Vec3 eye = above
                ? new Vec3(0, size.height() + 1.1 * back, 0.95 * size.length())
                : new Vec3(0, 0.36 * back, size.length() + 0.4 * back);
        var corner = new Vec3(0.52 * size.width(), 1, size.length());
        return spanning(eye, (above ? 1.06 : 1.1) * size.height(), size.length(), 0.02, corner, aspect);
    }

    /** From that height on the front wall to the floor that far back, with a share to spare, and out to the corner. */
    private static CameraShot spanning(Vec3 eye, double height, double back, double spare, Vec3 corner, double aspect) {
        double top = Math.atan2(height - eye.y(), eye.z());
        double bottom = Math.atan2(-eye.y(), eye.z() - back);
        bottom -= spare * (top - bottom);
        double pitch = (top + bottom) / 2;
        var direction = new Vec3(0, Math.sin(pitch), -Math.cos(pitch));
        double toFitWidth = corner.x() / corner.minus(eye).dot(direction) / aspect;
        return new CameraShot(eye, direction, Math.max(Math.tan((top - bottom) / 2), toFitWidth));
    }

    /** Looks at the front wall and glances at the ball. It never turns round, so left stays left. */
    private void firstPerson(PlayerSnapshot player, double seconds) {
        Moment moment = view.moment();
        Vec3 eye = head.follow(player.motion()::positionAt, moment.now())
                .plus(new Vec3(0, SceneView.EYE_HEIGHT_METRES, EYE_SETBACK_METRES));
        Vec3 ahead =
                new Vec3(0, 0, -2).minus(eye).flat().unit().plus(Vec3.UP, -0.24).unit();
        Vec3 glance = moment.court().rallies().stream()
                .map(rally -> rally.positionAt(moment.now()).minus(eye))
                .min(Comparator.comparing(Vec3::length))
                .map(toBall -> toBall.unit().minus(ahead).times(0.45).atMost(MAX_GLANCE_RADIANS / 2))
                .orElse(Vec3.ZERO);
        gaze = SceneMath.between(gaze, ahead.plus(glance), SceneMath.closing(seconds, 0.2));
        new CameraShot(eye, gaze.unit(), FIRST_PERSON_HALF_HEIGHT).applyTo(view.camera());
    }

    /** The spot on the front wall under this pixel. A near miss counts as the wall's edge. */
    public static Optional<Aim.Spot> spotAt(SceneView view, double x, double y) {
        Vec3 eye = view.eye();
        Vec3 ray = SceneMath.sim(view.camera().getWorldCoordinates(new Vector2f((float) x, (float) y), 0.9f))
                .minus(eye);
        Vec3 hit = eye.plus(ray, -eye.z() / ray.z());
        Size size = view.moment().size();
        var spot = new Aim.Spot(
                Math.max(-size.width() / 2, Math.min(size.width() / 2, hit.x())),
                size.height() * SceneMath.clamp(hit.y() / size.height()));
        return ray.z() < 0 && Math.hypot(spot.x() - hit.x(), spot.y() - hit.y()) < 0.5
                ? Optional.of(spot)
                : Optional.empty();
    }
}
