package squash.sim.cave;

import java.util.Arrays;

/** Where people can stand in a cave: level floor, with room for a body, that can be walked to from the front. */
final class FloorPlan {
    /** 2.2 m. */
    private static final int HEADROOM_CELLS = 14;
    /** From the cell that one stands in to rock: at least 0.3 m straight across. */
    private static final int ELBOW_CELLS = 2;

    private FloorPlan() {}

    /** A grid whose layer just above the floor has air where there is standing room. All else in it is solid. */
    static Blocks roomAmong(Blocks blocks) {
        long[] rows = new long[Blocks.HIGH * Blocks.LONG];
        Arrays.fill(rows, -1);
        for (int z = 0; z < Blocks.LONG; z++) {
            long blocked = 0;
            for (int near = -ELBOW_CELLS; near <= ELBOW_CELLS; near++) {
                long columns = 0;
                for (int y = Blocks.SLAB; y < Blocks.SLAB + HEADROOM_CELLS; y++) {
                    columns |= blocks.row(y, z + near);
                }
                for (int aside = 0; aside <= Math.min(ELBOW_CELLS, ELBOW_CELLS + 1 - Math.abs(near)); aside++) {
                    blocked |= (columns << aside) | (columns >>> aside);
                }
            }
            rows[Blocks.rowOf(Blocks.SLAB, z)] = blocked;
        }
        return new Blocks(rows).openOnlyFrom(Blocks.SLAB + ELBOW_CELLS);
    }
}
