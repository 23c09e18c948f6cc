package squash.sim.cave;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import squash.sim.court.Vec3;

/** Finds the faces between rock and air, and merges them greedily into rectangles whose shading stays true. */
public final class Mesher {
    private static final int[] CELLS = {Blocks.WIDE, Blocks.HIGH, Blocks.LONG};
    /** Set in the key of every face. Below it are two bits of shelter for each corner. */
    private static final int FACE = 1 << 8;

    private final Blocks blocks;
    private final int axis;
    private final int way;
    /** The two axes within a layer, in an order that is anticlockwise seen from the positive side. */
    private final int u;

    private final int v;
    /** Merging leaves them all 0 again, so one array serves every side. */
    private final short[] keys;

    private final int[] cell = new int[3];

    private Mesher(Blocks blocks, int axis, int way, short[] keys) {
        this.blocks = blocks;
        this.axis = axis;
        this.way = way;
        this.keys = keys;
        u = (axis + 1) % 3;
        v = (axis + 2) % 3;
    }

    public static List<Quad> quadsOf(Blocks blocks) {
        var quads = new ArrayList<Quad>();
        mesh(blocks, true, (point, normal) -> true, quads::add);
        return quads;
    }

    /**
     * Gives each quad in turn, of the planes that are wanted. A plane is asked for by a point and its normal.
     *
     * @param sheltered false leaves every corner's shelter at 0, so that far more faces merge
     */
    public static void mesh(Blocks blocks, boolean sheltered, BiPredicate<Vec3, Vec3> wanted, Consumer<Quad> each) {
        short[] keys = new short[Blocks.WIDE * Blocks.HIGH * Blocks.LONG];
        for (int side = 0; side < 6; side++) {
            var mesher = new Mesher(blocks, side / 2, side % 2 == 0 ? 1 : -1, keys);
            BitSet faces = mesher.findFaces(sheltered, wanted);
            for (int at = faces.nextSetBit(0); at >= 0; at = faces.nextSetBit(at + 1)) {
                if (keys[at] != 0) {
                    each.accept(mesher.merge(at));
                }
            }
        }
    }

    /** Gives each face of this side its key, and returns where they are among the keys. */
    private BitSet findFaces(boolean sheltered, BiPredicate<Vec3, Vec3> wanted) {
        var normal = new Vec3(axis == 0 ? way : 0, axis == 1 ? way : 0, axis == 2 ? way : 0);
        boolean[] layers = new boolean[CELLS[axis]];
        for (int layer = 0; layer < layers.length; layer++) {
            int plane = planeOf(layer);
            layers[layer] = wanted.test(Blocks.corner(plane, plane, plane), normal);
        }
        var faces = new BitSet(keys.length);
        int[] block = new int[3];
        for (int z = 0; z < Blocks.LONG; z++) {
            for (int y = 0; y < Blocks.HIGH; y++) {
                for (long open = exposed(y, z); open != 0; open &= open - 1) {
                    block[0] = Long.numberOfTrailingZeros(open);
                    block[1] = y;
                    block[2] = z;
                    if (layers[block[axis]]) {
                        int at = (block[axis] * CELLS[v] + block[v]) * CELLS[u] + block[u];
                        faces.set(at);
                        keys[at] = sheltered ? key(block) : FACE;
                    }
                }
            }
        }
        return faces;
    }

    /** The blocks of a row that have air on this side. */
    private long exposed(int y, int z) {
        long row = blocks.row(y, z);
        if (axis == 0) {
            return row & (way > 0 ? ~row >>> 1 : ~row << 1);
        }
        return row & ~(axis == 1 ? blocks.row(y + way, z) : blocks.row(y, z + way));
    }

    private short key(int[] block) {
        int left = standsOver(block, -1, 0);
        int right = standsOver(block, 1, 0);
        int below = standsOver(block, 0, -1);
        int above = standsOver(block, 0, 1);
        return (short) (FACE
                | shelter(left + below, block, -1, -1)
                | shelter(right + below, block, 1, -1) << 2
                | shelter(right + above, block, 1, 1) << 4
                | shelter(left + above, block, -1, 1) << 6);
    }

    private int shelter(int sides, int[] block, int alongU, int alongV) {
        return sides == 2 ? 3 : sides + standsOver(block, alongU, alongV);
    }

    private int standsOver(int[] block, int alongU, int alongV) {
        cell[axis] = block[axis] + way;
        cell[u] = block[u] + alongU;
        cell[v] = block[v] + alongV;
        return blocks.isSolid(cell[0], cell[1], cell[2]) ? 1 : 0;
    }

    /** A rectangle grows only in a direction along which its shelter does not change. */
    private Quad merge(int at) {
        short key = keys[at];
        int[] shelter = {key & 3, key >> 2 & 3, key >> 4 & 3, key >> 6 & 3};
        int left = at % CELLS[u];
        int bottom = at / CELLS[u] % CELLS[v];
        int wide = 1;
        while (shelter[0] == shelter[1]
                && shelter[2] == shelter[3]
                && left + wide < CELLS[u]
                && keys[at + wide] == key) {
            wide++;
        }
        int tall = 1;
        while (shelter[0] == shelter[3]
                && shelter[1] == shelter[2]
                && bottom + tall < CELLS[v]
                && allAre(key, at + tall * CELLS[u], wide)) {
            tall++;
        }
        for (int line = 0; line < tall; line++) {
            Arrays.fill(keys, at + line * CELLS[u], at + line * CELLS[u] + wide, (short) 0);
        }
        int plane = planeOf(at / CELLS[u] / CELLS[v]);
        return new Quad(axis, way, plane, left, left + wide, bottom, bottom + tall, key - FACE);
    }

    private boolean allAre(short key, int from, int count) {
        for (int at = from; at < from + count; at++) {
            if (keys[at] != key) {
                return false;
            }
        }
        return true;
    }

    private int planeOf(int layer) {
        return way > 0 ? layer + 1 : layer;
    }
}
