package squash.view.scene;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Mesh;
import squash.sim.court.Vec3;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;

/** The mesh on which a flat picture is shown. */
public final class PictureMesh {
    private PictureMesh() {}

    /** A white square from (0, 0) to (1, 1), on which a picture stands upright. */
    public static Mesh unitSquare() {
        var quads = new QuadBatch(1);
        quads.picture(Vec3.UP, SceneMath.RIGHT, Vec3.UP.times(-1), new Vec3(0, 0, 1), ColorRGBA.White);
        return quads.finish();
    }
}
