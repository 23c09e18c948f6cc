package squash.view.scene.body;

import com.jme3.math.Matrix4f;
import java.util.List;
import squash.sim.court.Vec3;

/** An athlete's skeleton, posed by giving each bone its frame in the court. */
public final class Rig {
    private static final List<Bone> BONES = List.of(Bone.values());
    private static final List<BoneFrame> AT_REST =
            BONES.stream().map(Bone::atRest).toList();

    private final BoneFrame[] frames = AT_REST.toArray(BoneFrame[]::new);
    private final Matrix4f[] skinning =
            BONES.stream().map(bone -> new Matrix4f()).toArray(Matrix4f[]::new);

    public void place(Bone bone, BoneFrame frame) {
        frames[bone.index()] = frame;
    }

    public BoneFrame frame(Bone bone) {
        return frames[bone.index()];
    }

    /**
     * Works out the skinning. Each bone is put at its place on its parent, so no joint can come apart.
     *
     * @param mirrored whether the mesh is to end up on the other side of the court's middle
     */
    public void finish(double racketScale, boolean mirrored) {
        for (Bone bone : BONES) {
            Bone parent = bone.parent();
            if (parent != null) {
                place(bone, frame(bone).movedTo(frame(parent).at(bone.offset())));
            }
            BoneFrame own = frame(bone);
            double scale = bone == Bone.RACKET ? racketScale : 1;
            Matrix4f move = skinning[bone.index()];
            Vec3 rest = AT_REST.get(bone.index()).origin();
            setColumn(move, 0, own.right(), scale, mirrored);
            setColumn(move, 1, own.up(), scale, mirrored);
            setColumn(move, 2, own.back(), scale, mirrored);
            setColumn(move, 3, own.at(-scale * rest.x(), -scale * rest.y(), -scale * rest.z()), 1, mirrored);
        }
    }

    /** What takes the mesh from its rest to this pose. It is the same array each time. */
    public Matrix4f[] skinning() {
        return skinning;
    }

    private static void setColumn(Matrix4f move, int column, Vec3 value, double scale, boolean mirrored) {
        move.set(0, column, (float) ((mirrored ? -scale : scale) * value.x()));
        move.set(1, column, (float) (scale * value.y()));
        move.set(2, column, (float) (scale * value.z()));
    }
}
