package squash.view.scene.body;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Vec3;

/** The skeleton of a right-handed athlete 1.8 m tall, parents first. A limb's bone points down its own frame. */
public enum Bone {
    HIPS(null, 0, 0.955, 0),
    WAIST(HIPS, 0, 0.1, 0),
    CHEST(WAIST, 0, 0.17, 0),
    HEAD(CHEST, 0, 0.33, -0.01),
    LEFT_THIGH(HIPS, -0.09, 0, 0),
    LEFT_SHIN(LEFT_THIGH, 0, -Bone.THIGH_METRES, 0),
    LEFT_FOOT(LEFT_SHIN, 0, -Bone.SHIN_METRES, 0),
    RIGHT_THIGH(HIPS, 0.09, 0, 0),
    RIGHT_SHIN(RIGHT_THIGH, 0, -Bone.THIGH_METRES, 0),
    RIGHT_FOOT(RIGHT_SHIN, 0, -Bone.SHIN_METRES, 0),
    LEFT_ARM(CHEST, -0.182, 0.195, 0),
    LEFT_FOREARM(LEFT_ARM, 0, -Bone.ARM_METRES, 0),
    RIGHT_ARM(CHEST, 0.182, 0.195, 0),
    RIGHT_FOREARM(RIGHT_ARM, 0, -Bone.ARM_METRES, 0),
    /** The fist round the grip. The racket runs up its frame, and the strings face front and back. */
    HAND(RIGHT_FOREARM, 0, -Bone.FOREARM_METRES, 0),
    RACKET(HAND, 0, 0, 0);

    public static final double THIGH_METRES = 0.45;
    public static final double SHIN_METRES = 0.43;
    public static final double ARM_METRES = 0.29;

    /** From the elbow to the middle of the fist. */
    public static final double FOREARM_METRES = 0.32;

    /** The tip of the sole is this far below the ankle, and this far in front of it. */
    public static final double ANKLE_METRES = 0.075;

    public static final double TOE_METRES = 0.19;

    private final @Nullable Bone parent;

    @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
    private final Vec3 offset;

    Bone(@Nullable Bone parent, double x, double y, double z) {
        this.parent = parent;
        offset = new Vec3(x, y, z);
    }

    public @Nullable Bone parent() {
        return parent;
    }

    /** Where it begins, in its parent's frame. */
    public Vec3 offset() {
        return offset;
    }

    /** As the mesh is built: upright, with every limb hanging straight. */
    BoneFrame atRest() {
        return BoneFrame.REST.movedTo(parent == null ? offset : parent.atRest().at(offset));
    }

    /** Its place among the skinning matrices. */
    @SuppressWarnings("EnumOrdinal") // never stored or sent
    int index() {
        return ordinal();
    }
}
