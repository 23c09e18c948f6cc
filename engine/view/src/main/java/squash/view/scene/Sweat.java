package squash.view.scene;

import com.jme3.math.ColorRGBA;
import java.util.List;
import squash.assets.Textures;
import squash.sim.court.Vec3;
import squash.sim.match.Doubles;
import squash.view.scene.body.Bone;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneView;

/** Drops that fly from a tired athlete's head. A slump alone is hard to see from behind. */
final class Sweat {
    private static final int DROPS = 6;
    private static final double FLYING_SECONDS = 0.55;
    private static final ColorRGBA WATER = Colours.ink(0xBFF0FF);
    private static final ColorRGBA EDGE = Colours.ink(0x1C5FB8);

    private final SceneView view;
    private final QuadBatch quads;

    Sweat(SceneView view) {
        this.view = view;
        quads = view.quads(Layer.GLASS, 2 * DROPS * Doubles.PLAYERS, view.paint(ImageTexture.of(Textures.disc())));
    }

    /** The more tired they are, the more drops there are. */
    void draw(List<AthleteModel> athletes) {
        for (AthleteModel athlete : athletes) {
            Vec3 brow = athlete.joint(Bone.HEAD).plus(Vec3.UP, 0.16);
            Vec3 toEye = view.eye().minus(brow);
            for (int drop = 0; drop < Math.round(DROPS * athlete.winded()); drop++) {
                double turns = view.moment().now().seconds() / FLYING_SECONDS + 0.38 * drop;
                double share = turns - Math.floor(turns);
                double outward = (drop % 2 == 0 ? -1 : 1) * (0.13 + (0.22 + 0.04 * drop) * share);
                Vec3 place = brow.plus(new Vec3(outward, 0.75 * share - 0.85 * share * share, 0));
                float left = (float) Math.min(1, 3 * (1 - share));
                quads.sprite(place, toEye, 0.042, EDGE.mult(left));
                quads.sprite(place, toEye, 0.03, WATER.mult(left));
            }
        }
    }
}
