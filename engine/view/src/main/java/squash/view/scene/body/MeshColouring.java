package squash.view.scene.body;

import com.jme3.math.ColorRGBA;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.SceneMath;

/**
 * How a part of the mesh is coloured, and which bones carry it.
 *
 * @param trim between -1 and 1 where the kit's trim shows in place of the colour
 */
record MeshColouring(Function<Vec3, ColorRGBA> colour, ToDoubleFunction<Vec3> trim, Function<Vec3, Weights> weights) {
    /** A point follows the second bone by this share, and the first by the rest. */
    record Weights(Bone first, Bone second, double share) {
        /** Across the joint at which the second bone begins, fully its own this far beyond: negative for below. */
        static Weights across(Bone first, Bone second, double beyond, Vec3 point) {
            double joint = second.atRest().origin().y();
            return new Weights(first, second, SceneMath.ease(joint - beyond, joint + beyond, point.y()));
        }
    }

    static MeshColouring of(int rgb, Function<Vec3, Weights> weights) {
        ColorRGBA ink = Colours.ink(rgb);
        return new MeshColouring(point -> ink, point -> 9, weights);
    }

    static MeshColouring of(int rgb, Bone bone) {
        var rigid = new Weights(bone, bone, 0);
        return of(rgb, point -> rigid);
    }

    MeshColouring trimmed(ToDoubleFunction<Vec3> where) {
        return new MeshColouring(colour, where, weights);
    }

    MeshColouring coloured(Function<Vec3, ColorRGBA> other) {
        return new MeshColouring(other, trim, weights);
    }
}
