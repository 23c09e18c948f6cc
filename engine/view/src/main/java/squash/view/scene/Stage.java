package squash.view.scene;

import com.jme3.app.SimpleApplication;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture;
import java.util.stream.Stream;
import squash.sim.court.Vec3;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.settings.Settings;

/** What the features of the window share: the engine, the frame's moment, the settings and the materials. */
public record Stage(SimpleApplication engine, Playhead playhead, Settings settings) {
    public Moment moment() {
        return playhead.moment();
    }

    public Camera camera() {
        return engine.getCamera();
    }

    /** Flat colour, laid over whatever is behind it. */
    public Material paint() {
        var paint = new Material(engine.getAssetManager(), "squash/materials/Paint.j3md");
        paint.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.PremultAlpha);
        paint.getAdditionalRenderState().setDepthTest(false);
        paint.getAdditionalRenderState().setDepthWrite(false);
        return paint;
    }

    public Material paint(Texture picture) {
        Material paint = paint();
        paint.setTexture("Picture", picture);
        return paint;
    }

    /** For strips, whose long edges it smooths. */
    Material stripes() {
        Material paint = paint();
        paint.setBoolean("Stripe", true);
        return paint;
    }

    /** For a {@link Mould}'s mesh. It reads the bones anew for each frame. */
    Material toy(Matrix4f[] bones, ColorRGBA... colours) {
        var toy = new Material(engine.getAssetManager(), "squash/materials/Toy.j3md");
        toy.setParam("Bones", VarType.Matrix4Array, bones);
        toy.setParam(
                "Colours",
                VarType.Vector4Array,
                Stream.of(colours).map(ColorRGBA::toVector4f).toArray(Vector4f[]::new));
        return toy;
    }

    Node root() {
        return engine.getRootNode();
    }

    Vec3 eye() {
        return Space.sim(camera().getLocation());
    }
}
