package squash.sim.cave;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import squash.sim.court.Vec3;

/**
 * Which cells of the grid are rock. A row across is one long, with a bit for each cell. All outside the grid is rock.
 */
public final class Blocks {
    public static final int WIDE = Long.SIZE;
    public static final int HIGH = 64;
    public static final int LONG = 128;
    /** A sum of powers of two, so that every face lies exactly where it should. */
    public static final double METRES = 0.15625;
    /** This many layers lie under the floor, and behind the front face. */
    public static final int SLAB = 3;

    public static final Vec3 ORIGIN = new Vec3(-WIDE * METRES / 2, -SLAB * METRES, -SLAB * METRES);

    private final long[] rows;

    Blocks(long[] rows) {
        this.rows = rows;
    }

    /** Some cells of each row, as its bits. */
    public interface Rows {
        long at(int y, int z);
    }

    /** Only the rock that is among these cells. */
    public Blocks keeping(Rows cells) {
        long[] kept = new long[rows.length];
        for (int at = 0; at < kept.length; at++) {
            kept[at] = rows[at] & cells.at(at % HIGH, at / HIGH);
        }
        return new Blocks(kept);
    }

    /** Its place among all rows. */
    public static int rowOf(int y, int z) {
        return z * HIGH + y;
    }

    /** The cell that holds this coordinate, along an axis whose grid begins at {@code origin}. */
    static int cellOf(double metres, double origin) {
        return (int) Math.floor((metres - origin) / METRES);
    }

    /** The least corner of a cell. */
    public static Vec3 corner(double x, double y, double z) {
        return new Vec3(ORIGIN.x() + x * METRES, ORIGIN.y() + y * METRES, ORIGIN.z() + z * METRES);
    }

    /** The inverse of {@link #corner}. */
    public static Vec3 inCells(Vec3 point) {
        return new Vec3(
                (point.x() - ORIGIN.x()) / METRES,
                (point.y() - ORIGIN.y()) / METRES,
                (point.z() - ORIGIN.z()) / METRES);
    }

    public long row(int y, int z) {
        return y < 0 || y >= HIGH || z < 0 || z >= LONG ? -1 : rows[rowOf(y, z)];
    }

    public boolean isSolid(int x, int y, int z) {
        return x < 0 || x >= WIDE || (row(y, z) >>> x & 1) != 0;
    }

    public boolean isSolidAt(Vec3 point) {
        return isSolid(cellOf(point.x(), ORIGIN.x()), cellOf(point.y(), ORIGIN.y()), cellOf(point.z(), ORIGIN.z()));
    }

    public int solid() {
        return Arrays.stream(rows).mapToInt(Long::bitCount).sum();
    }

    /** CRC-32C of the rows, upward and then backward, each with its most significant byte first. */
    int checksum() {
        var bytes = ByteBuffer.allocate(rows.length * Long.BYTES);
        bytes.asLongBuffer().put(rows);
        var crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    /** These blocks, with all air filled that is sealed off from the middle of the floor, this many cells back. */
    Blocks openOnlyFrom(int z) {
        long[] seed = new long[rows.length];
        seed[rowOf(SLAB, z)] = 1L << (WIDE / 2);
        return new Blocks(inverse(connected(inverse(rows), seed)));
    }

    /** The cells among these rows that can be reached from the seeds, face to face, without leaving them. */
    static long[] connected(long[] within, long[] seeds) {
        long[] reached = seeds.clone();
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int pass = 0; pass < 2 * within.length; pass++) {
                int at = pass < within.length ? pass : 2 * within.length - 1 - pass;
                long row = reached[at]
                        | (at % HIGH > 0 ? reached[at - 1] : 0)
                        | (at % HIGH < HIGH - 1 ? reached[at + 1] : 0)
                        | (at >= HIGH ? reached[at - HIGH] : 0)
                        | (at + HIGH < within.length ? reached[at + HIGH] : 0);
                row = spread(row & within[at], within[at]);
                grew |= row != reached[at];
                reached[at] = row;
            }
        }
        return reached;
    }

    private static long[] inverse(long[] rows) {
        long[] inverse = new long[rows.length];
        Arrays.setAll(inverse, at -> ~rows[at]);
        return inverse;
    }

    /** Along one row, both ways. */
    private static long spread(long seeds, long within) {
        long row = seeds;
        for (long before = 0; row != before; ) {
            before = row;
            row |= (row << 1 | row >>> 1) & within;
        }
        return row;
    }
}
