package squash.view.scene.court;

import squash.sim.cave.Blocks;
import squash.sim.cave.Quad;
import squash.sim.court.Vec3;

/** One part of a quad after another, in whole blocks. It is filled anew for each, since a cave has thousands. */
final class QuadDivider {
    final int[][] corners = new int[4][3];
    final int[] normal = new int[3];
    final int[] shelter = new int[4];
    /** Twice the normal's axis, and one more if it points down that axis. */
    int side;

    private final int[] low = new int[3];
    private final int[] high = new int[3];
    private final int[][] whole = new int[4][3];

    /** Runs {@code each} on every part, of which none is longer than that. Long quads part on one lattice. */
    void divide(Quad quad, int longest, Runnable each) {
        Vec3 way = quad.normal();
        normal[0] = (int) way.x();
        normal[1] = (int) way.y();
        normal[2] = (int) way.z();
        int axis = normal[0] != 0 ? 0 : normal[1] != 0 ? 1 : 2;
        side = 2 * axis + (normal[axis] < 0 ? 1 : 0);
        for (int index = 0; index < 4; index++) {
            Vec3 cell = Blocks.inCells(quad.corners().get(index));
            whole[index][0] = (int) cell.x();
            whole[index][1] = (int) cell.y();
            whole[index][2] = (int) cell.z();
            // A quad grows only where its shelter does not change, so its parts have the same.
            shelter[index] = quad.shelter().get(index);
        }
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        low[axis] = whole[0][axis];
        for (low[u] = whole[0][u]; low[u] < whole[2][u]; low[u] = high[u]) {
            high[u] = end(u, longest);
            for (low[v] = whole[0][v]; low[v] < whole[2][v]; low[v] = high[v]) {
                high[v] = end(v, longest);
                for (int index = 0; index < 4; index++) {
                    for (int along = 0; along < 3; along++) {
                        corners[index][along] = whole[index][along] == whole[0][along] ? low[along] : high[along];
                    }
                }
                each.run();
            }
        }
    }

    private int end(int axis, int longest) {
        int last = whole[2][axis];
        return last - whole[0][axis] <= longest ? last : Math.min(last, (low[axis] / longest + 1) * longest);
    }

    float middle(int axis) {
        return (corners[0][axis] + corners[2][axis]) / 2f;
    }

    /** Whether these blocks have rock just before its middle. */
    boolean looksInto(Blocks blocks) {
        return blocks.isSolid((int) (middle(0) + normal[0] / 2f), (int) (middle(1) + normal[1] / 2f), (int)
                (middle(2) + normal[2] / 2f));
    }
}
