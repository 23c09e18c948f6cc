package squash.view.scene.court;

import squash.sim.court.Vec3;
import squash.view.scene.draw.SceneView;

/** Where a cave is seen from, which decides what rock is cut away and which faces are needed. */
sealed interface CaveViewpoint {
    static CaveViewpoint of(SceneView view, boolean fine) {
        return view.firstPerson().isPresent()
                ? new FirstPerson(fine)
                : view.isStill() ? new Fixed(view.eye()) : new Roving();
    }

    /** Whether a face at this point, which looks that way, can be seen from the front. */
    boolean sees(Vec3 point, Vec3 normal);

    /** Whether each block's corners are shaded. Without that, larger hollows still are, in far fewer triangles. */
    default boolean detailed() {
        return true;
    }

    /** A camera that stays at one place. */
    record Fixed(Vec3 eye) implements CaveViewpoint {
        @Override
        public boolean sees(Vec3 point, Vec3 normal) {
            return eye.dot(normal) > point.dot(normal);
        }
    }

    /** Anywhere at a player's eye level, and never turning round. */
    record FirstPerson(boolean detailed) implements CaveViewpoint {
        @Override
        public boolean sees(Vec3 point, Vec3 normal) {
            return normal.z() >= 0 && (SceneView.EYE_HEIGHT_METRES - point.y()) * normal.y() >= 0;
        }
    }

    /** Anywhere in the cave. */
    record Roving() implements CaveViewpoint {
        @Override
        public boolean sees(Vec3 point, Vec3 normal) {
            return true;
        }
    }
}
