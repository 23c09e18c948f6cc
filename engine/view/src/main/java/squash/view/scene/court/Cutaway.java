package squash.view.scene.court;

import squash.sim.cave.Blocks;
import squash.sim.cave.Cave;
import squash.sim.court.Vec3;

/**
 * The rock that a camera leaves out. Every pillar loses its middle. A fixed camera also loses the back or the roof,
 * and whatever else lies between it and a player. Rock below the knee always stays. All lengths are in blocks.
 */
final class Cutaway {
    static final int KNEE = Blocks.SLAB + 4;
    static final double PILLAR_RADIUS = 7;

    private static final int HEAD = Blocks.SLAB + 13;
    private static final int PILLAR_TOP = Blocks.SLAB + 28;
    /** From here back the hall narrows, and is left open to a camera behind it. */
    private static final int MOUTH = 92;
    /** The middle of a row. What is cut there stands in the way of play, and is drawn as glass. */
    private static final long HALL = span(13, Blocks.WIDE - 14);

    private final Cave cave;
    private final long[] cut = new long[Blocks.HIGH * Blocks.LONG];

    Cutaway(Cave cave, CaveViewpoint viewpoint) {
        this.cave = cave;
        cave.pillars().forEach(this::cutPillar);
        if (viewpoint instanceof CaveViewpoint.Fixed fixed) {
            Vec3 eye = Blocks.inCells(fixed.eye());
            open(eye);
            for (int z = Blocks.SLAB; z < Blocks.LONG; z++) {
                clearSightOf(z, eye);
            }
        }
    }

    /** What is drawn as rock. */
    Blocks kept() {
        return cave.blocks().keeping((y, z) -> ~cut[Blocks.rowOf(y, z)]);
    }

    /** What is cut away, and yet can turn a ball in the midst of play. */
    Blocks glass() {
        return cave.blocks().keeping((y, z) -> y < PILLAR_TOP && z < MOUTH ? cut[Blocks.rowOf(y, z)] & HALL : 0);
    }

    private void cutPillar(Vec3 foot) {
        Vec3 axis = Blocks.inCells(foot);
        for (int z = (int) (axis.z() - PILLAR_RADIUS); z <= axis.z() + PILLAR_RADIUS; z++) {
            double half = Math.sqrt(Math.max(0, PILLAR_RADIUS * PILLAR_RADIUS - Math.pow(z + 0.5 - axis.z(), 2)));
            for (int y = KNEE; y < PILLAR_TOP; y++) {
                remove(y, z, span(axis.x() - half, axis.x() + half));
            }
        }
    }

    /** The roof comes off in steps, which climb to the top of the front face. */
    private void open(Vec3 eye) {
        for (int z = Blocks.SLAB; z < Blocks.LONG; z++) {
            int roof = eye.y() > Blocks.HIGH ? Math.max(HEAD + 2, Blocks.HIGH - 8 - 4 * (z / 4)) : Blocks.HIGH;
            boolean mouth = eye.y() <= Blocks.HIGH && eye.z() > Blocks.LONG && z >= MOUTH;
            for (int y = mouth ? KNEE : roof; y < Blocks.HIGH; y++) {
                remove(y, z, -1);
            }
            for (int y = HEAD + 2; eye.y() > Blocks.HIGH && y < roof; y++) {
                remove(y, z, HALL); // what hung from the roof
            }
        }
    }

    /** Of everyone who stands this far back. From the eye to a row of blocks is a fan, which is cut row by row. */
    private void clearSightOf(int z, Vec3 eye) {
        long floor = cave.standingRoom(z);
        double left = Long.numberOfTrailingZeros(floor);
        double right = Blocks.WIDE - Long.numberOfLeadingZeros(floor) - 0.01;
        for (int y = KNEE; floor != 0 && y < HEAD; y++) {
            double up = eye.y() - (y + 0.5);
            double back = eye.z() - (z + 0.5);
            double steps = Math.max(Math.abs(up), Math.abs(back));
            for (int step = 0; step < steps; step++) {
                double share = step / steps;
                if (!remove(
                        (int) (y + 0.5 + up * share),
                        (int) (z + 0.5 + back * share),
                        span(left + (eye.x() - left) * share, right + (eye.x() - right) * share))) {
                    break;
                }
            }
        }
    }

    /** False if the row is not one that may be cut. */
    private boolean remove(int y, int z, long cells) {
        boolean within = y >= KNEE && y < Blocks.HIGH && z >= Blocks.SLAB && z < Blocks.LONG;
        if (within) {
            cut[Blocks.rowOf(y, z)] |= cells;
        }
        return within;
    }

    /** The cells of a row that hold these two places, and those between. */
    private static long span(double left, double right) {
        return right < 0 || left >= Blocks.WIDE
                ? 0
                : (-1L << Math.max(0, (int) left)) & (-1L >>> Math.max(0, Blocks.WIDE - 1 - (int) right));
    }
}
