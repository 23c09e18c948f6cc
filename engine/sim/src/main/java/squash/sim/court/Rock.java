package squash.sim.court;

import java.util.List;

/** The blocks that stand on a court's floor, or hang over it. The floor and the front are surfaces, not among them. */
public interface Rock {
    double blockMetres();

    /** The least corners of the blocks that reach into this box. */
    List<Vec3> blocksWithin(Vec3 low, Vec3 high);

    /** Whether there is room for a body here, on floor that it can walk to. */
    boolean canStandAt(Vec3 place);

    /** The nearest such place. */
    Vec3 standNear(Vec3 place);
}
