package squash.view.scene;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Vec3;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.view.feed.Moment;

/** One ball, larger than life, and its trail. */
final class Ball {
    static final int TRAIL_QUADS = 16;

    private static final double TRAIL_SECONDS = 0.2;

    private final Stage stage;
    private final Colour colour;
    private final Matrix4f[] bone = {new Matrix4f()};
    private final Glide glide = new Glide();
    private final Prop prop;
    private @Nullable Opening opening;
    private Vec3 position = Vec3.ZERO;

    Ball(Stage stage, Colour colour, Mesh mesh) {
        this.stage = stage;
        this.colour = colour;
        prop = new Prop(
                Prop.Layer.BALLS,
                mesh,
                stage.toy(bone, Palette.ink(Palette.outline(colour)), Palette.ink(Palette.of(colour))));
        stage.root().attachChild(prop);
    }

    Colour colour() {
        return colour;
    }

    Vec3 position() {
        return position;
    }

    void remove() {
        prop.removeFromParent();
    }

    void draw(Rally rally, double radius, Sheet trails) {
        Moment moment = stage.moment();
        if (moment.cut() || !rally.opening().equals(opening)) {
            glide.cut();
            opening = rally.opening();
        }
        position = glide.follow(rally::positionAt, moment.now());
        bone[0].setTransform(Space.jme(position), Vector3f.UNIT_XYZ.mult((float) radius), Matrix3f.IDENTITY);

        ColorRGBA ink = Palette.mix(Palette.of(colour), 0x8892A8, Palette.isPlain(colour) ? 0.6 : 0);
        Vec3 toEye = stage.eye().minus(position);
        Vec3 error = glide.errorAt(moment.now());
        Vec3 head = position;
        Vec3 headSide = null;
        for (int i = 1; i <= TRAIL_QUADS; i++) {
            float before = 1 - (i - 1f) / TRAIL_QUADS;
            float left = 1 - (float) i / TRAIL_QUADS;
            Vec3 tail = rally.positionAt(moment.now().plus(-TRAIL_SECONDS * (1 - left)))
                    .plus(error);
            Vec3 side = Space.cross(head.minus(tail), toEye).unit().times(1.6 * radius);
            headSide = headSide == null || headSide.dot(side) < 0 ? side : headSide;
            trails.quad(
                    toEye,
                    new Sheet.Corner(head.plus(headSide, -before), ink.mult(0.65f * before), -2, 0),
                    new Sheet.Corner(head.plus(headSide, before), ink.mult(0.65f * before), 2, 0),
                    new Sheet.Corner(tail.plus(side, left), ink.mult(0.65f * left), 2, 0),
                    new Sheet.Corner(tail.plus(side, -left), ink.mult(0.65f * left), -2, 0));
            head = tail;
            headSide = side;
        }
    }
}
