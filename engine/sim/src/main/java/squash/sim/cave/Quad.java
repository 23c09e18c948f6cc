package squash.sim.cave;

import java.util.function.Consumer;

/**
 * A rectangle of faces between rock and air, in cells. Axes are numbered from 0 for x.
 *
 * @param way 1 if the air lies up its axis, or -1 if down
 * @param plane where it lies on that axis
 * @param left and {@code right} are along the next axis, and {@code bottom} and {@code top} along the one after
 * @param shelters two bits for each corner, from the bottom left round by the right
 */
public record Quad(int axis, int way, int plane, int left, int right, int bottom, int top, int shelters) {
    /** Toward the air. */
    public int[] normal() {
        int[] normal = new int[3];
        normal[axis] = way;
        return normal;
    }

    /** From 0 to 3, they go anticlockwise as seen from the air. */
    public int[] corner(int index) {
        int turn = turn(index);
        int[] cell = new int[3];
        cell[axis] = plane;
        cell[(axis + 1) % 3] = turn == 1 || turn == 2 ? right : left;
        cell[(axis + 2) % 3] = turn < 2 ? bottom : top;
        return cell;
    }

    /** How many of the three blocks round that corner stand over the face: from 0 to 3. */
    public int shelter(int index) {
        return shelters >> (2 * turn(index)) & 3;
    }

    public float middle(int along) {
        return along == axis ? plane : (along == (axis + 1) % 3 ? left + right : bottom + top) / 2f;
    }

    /** Of how many blocks it is made. */
    public int faces() {
        return (right - left) * (top - bottom);
    }

    /** Gives parts of which none is longer than that. A quad grows only where its shelter is even, so they share it. */
    public void divide(int longest, Consumer<Quad> each) {
        for (int u = left; u < right; u = end(u, left, right, longest)) {
            for (int v = bottom; v < top; v = end(v, bottom, top, longest)) {
                int nextU = end(u, left, right, longest);
                each.accept(new Quad(axis, way, plane, u, nextU, v, end(v, bottom, top, longest), shelters));
            }
        }
    }

    /** Long quads part on one lattice. */
    private static int end(int from, int first, int last, int longest) {
        return last - first <= longest ? last : Math.min(last, (from / longest + 1) * longest);
    }

    private int turn(int index) {
        return (way * index) & 3;
    }
}
