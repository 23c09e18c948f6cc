package squash.view.scene;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Mesh;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.view.feed.Contact;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ErrorSmoothing;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** One ball, larger than life, and its trail. */
final class BallModel {
    static final int TRAIL_QUADS = 16;

    private static final double TRAIL_SECONDS = 0.2;

    /** A perfect shot's trail is this much longer, and starts in that colour. */
    private static final double PERFECT_TRAIL = 1.7;

    private static final int FLAME = 0xFF7A1A;

    private final SceneView view;
    private final Colour colour;

    private final ErrorSmoothing smoothing = new ErrorSmoothing();
    private final LayeredGeometry geometry;
    private @Nullable Opening opening;
    private Vec3 position = Vec3.ZERO;
    private CourtTime perfectAt = CourtTime.NEVER;

    BallModel(SceneView view, Colour colour, Mesh sphere) {
        this.view = view;
        this.colour = colour;
        geometry = new LayeredGeometry(LayeredGeometry.Layer.BALLS, sphere, view.material("Ball")).in(view.root());
        geometry.getMaterial().setColor("Colour", Colours.ink(colour));
        geometry.getMaterial().setColor("Outline", Colours.outlineInk(colour));
    }

    Colour colour() {
        return colour;
    }

    Vec3 position() {
        return position;
    }

    void remove() {
        geometry.removeFromParent();
    }

    /** A flat likeness just in front of the ball. */
    void showThrough(double radius, QuadBatch discs) {
        Vec3 toEye = view.eye().minus(position);
        Vec3 front = position.plus(toEye.unit(), 1.5 * radius);
        discs.sprite(front, toEye, 1.15 * radius, Colours.outlineInk(colour).mult(0.6f));
        discs.sprite(front, toEye, 0.9 * radius, Colours.ink(colour).mult(0.85f));
    }

    void draw(Rally rally, Moment moment, double radius, QuadBatch trails) {
        if (moment.cut() || !rally.opening().equals(opening)) {
            smoothing.cut();
            opening = rally.opening();
        }
        position = smoothing.follow(rally::positionAt, moment.now());
        geometry.getMaterial().setVector3("Centre", SceneMath.jme(position));
        geometry.getMaterial().setFloat("Radius", (float) radius);

        CourtTime struckAt = rally.flightAt(moment.now()).stroke().at();
        if (moment.contacts().stream()
                .anyMatch(contact ->
                        contact.kind() == Contact.Kind.PERFECT && contact.at().equals(struckAt))) {
            perfectAt = struckAt;
        }
        trail(rally, moment, radius, trails, perfectAt.equals(struckAt));
    }

    private void trail(Rally rally, Moment moment, double radius, QuadBatch trails, boolean perfect) {
        double glow = perfect ? 1 - SceneMath.ease(0.6, 1.2, moment.now().secondsSince(perfectAt)) : 0;
        double seconds = TRAIL_SECONDS * SceneMath.between(1, PERFECT_TRAIL, glow);
        ColorRGBA ink = Colours.mix(Colours.of(colour), 0x8892A8, Colours.isPlain(colour) ? 0.6 : 0)
                .mult(0.65f)
                .interpolateLocal(Colours.ink(FLAME), (float) glow);
        Vec3 toEye = view.eye().minus(position);
        Vec3 error = smoothing.errorAt(moment.now());
        Vec3 head = position;
        Vec3 headSide = null;
        for (int i = 1; i <= TRAIL_QUADS; i++) {
            float before = 1 - (i - 1f) / TRAIL_QUADS;
            float left = 1 - (float) i / TRAIL_QUADS;
            Vec3 tail =
                    rally.positionAt(moment.now().plus(-seconds * (1 - left))).plus(error);
            Vec3 side = SceneMath.cross(head.minus(tail), toEye).unit().times((1.6 + 0.9 * glow) * radius);
            headSide = headSide == null || headSide.dot(side) < 0 ? side : headSide;
            trails.quad(
                    toEye,
                    new QuadBatch.Corner(head.plus(headSide, -before), ink.mult(before), -2, 0),
                    new QuadBatch.Corner(head.plus(headSide, before), ink.mult(before), 2, 0),
                    new QuadBatch.Corner(tail.plus(side, left), ink.mult(left), 2, 0),
                    new QuadBatch.Corner(tail.plus(side, -left), ink.mult(left), -2, 0));
            head = tail;
            headSide = side;
        }
    }
}
