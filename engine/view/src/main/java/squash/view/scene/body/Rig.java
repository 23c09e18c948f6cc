package squash.view.scene.body;

import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.util.List;
import squash.view.scene.draw.SceneMath;

/** An athlete's armature, posed by giving each bone its frame in the court. */
public final class Rig {
    private static final List<Bone> BONES = List.of(Bone.values());

    private final Armature armature;
    private final BoneFrame[] frames = new BoneFrame[BONES.size()];
    private final Quaternion turn = new Quaternion();

    public Rig() {
        var joints = new Joint[BONES.size()];
        for (Bone bone : BONES) {
            joints[bone.index()] = new Joint(bone.name());
            Bone parent = bone.parent();
            if (parent != null) {
                joints[parent.index()].addChild(joints[bone.index()]);
            }
            place(bone, bone.atRest());
        }
        armature = new Armature(joints);
        finish(1);
        armature.saveBindPose();
    }

    public void place(Bone bone, BoneFrame frame) {
        frames[bone.index()] = frame;
    }

    public BoneFrame frame(Bone bone) {
        return frames[bone.index()];
    }

    /** Turns each joint to its frame. Only the hips are moved, so no joint can come apart. */
    public void finish(double racketScale) {
        for (Bone bone : BONES) {
            Bone parent = bone.parent();
            BoneFrame above = parent == null ? BoneFrame.REST : frame(parent);
            BoneFrame own = frame(bone);
            turn.fromAxes(
                    SceneMath.jme(above.local(own.right())),
                    SceneMath.jme(above.local(own.up())),
                    SceneMath.jme(above.local(own.back())));
            joint(bone).setLocalRotation(turn.normalizeLocal());
            joint(bone).setLocalTranslation(SceneMath.jme(parent == null ? own.origin() : bone.offset()));
        }
        joint(Bone.RACKET).setLocalScale(Vector3f.UNIT_XYZ.mult((float) racketScale));
        armature.update();
    }

    public Joint joint(Bone bone) {
        return armature.getJoint(bone.index());
    }

    /** What takes the mesh from its rest to this pose. It is the same array each time. */
    public Matrix4f[] skinning() {
        return armature.computeSkinningMatrices();
    }
}
