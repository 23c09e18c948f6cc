package squash.sim.cave;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Rock;
import squash.sim.court.Size;
import squash.sim.court.Vec3;

/** The cave of one seed. It is the same on every machine, and any thread may use it. */
public final class Cave implements Rock {
    /** The part of the grid that is above the floor and before the front face. */
    public static final Size SIZE = new Size(
            Blocks.WIDE * Blocks.METRES,
            (Blocks.LONG - Blocks.SLAB) * Blocks.METRES,
            (Blocks.HIGH - Blocks.SLAB) * Blocks.METRES);

    /** A process asks for its cave when it hosts, checks and joins, and should wait for it once. */
    private static volatile @Nullable Cave last;

    private final CaveId id;
    private final Blocks blocks;
    private final List<Vec3> pillars;
    private final Blocks room;

    private Cave(long seed) {
        var generator = new CaveGenerator(seed);
        blocks = generator.blocks();
        pillars = generator.pillars();
        room = FloorPlan.roomAmong(blocks);
        id = new CaveId(seed, CaveGenerator.VERSION, blocks.checksum());
    }

    public static Cave of(long seed) {
        Cave cave = last;
        if (cave == null || cave.id.seed() != seed) {
            cave = new Cave(seed);
            last = cave;
        }
        return cave;
    }

    /** Why this machine cannot play in the cave that a court names, if it cannot. */
    public static Optional<String> objectionTo(CaveId wanted) {
        if (wanted.generator() != CaveGenerator.VERSION) {
            return Optional.of("its cave is from generator " + wanted.generator() + ", and this release has "
                    + CaveGenerator.VERSION);
        }
        CaveId made = of(wanted.seed()).id;
        return made.equals(wanted)
                ? Optional.empty()
                : Optional.of("its cave of seed " + wanted.seed() + " has the checksum " + wanted.checksumText()
                        + ", and here that seed gives " + made.checksumText());
    }

    public CaveId id() {
        return id;
    }

    public Blocks blocks() {
        return blocks;
    }

    /** The foot of each. */
    public List<Vec3> pillars() {
        return pillars;
    }

    /** The cells where people can stand, this many blocks back, as the bits of a row. */
    public long standingRoom(int z) {
        return ~room.row(Blocks.SLAB, z);
    }

    @Override
    public double blockMetres() {
        return Blocks.METRES;
    }

    @Override
    public List<Vec3> blocksWithin(Vec3 low, Vec3 high) {
        int left = Math.max(0, Blocks.cellOf(low.x(), Blocks.ORIGIN.x()));
        int right = Math.min(Blocks.WIDE - 1, Blocks.cellOf(high.x(), Blocks.ORIGIN.x()));
        int bottom = Math.max(Blocks.SLAB, Blocks.cellOf(low.y(), Blocks.ORIGIN.y()));
        int top = Math.min(Blocks.HIGH - 1, Blocks.cellOf(high.y(), Blocks.ORIGIN.y()));
        int back = Math.min(Blocks.LONG - 1, Blocks.cellOf(high.z(), Blocks.ORIGIN.z()));
        long across = left > right ? 0 : -1L << left & -1L >>> (Blocks.WIDE - 1 - right);
        var found = new ArrayList<Vec3>();
        for (int z = Math.max(Blocks.SLAB, Blocks.cellOf(low.z(), Blocks.ORIGIN.z())); z <= back; z++) {
            for (int y = bottom; y <= top; y++) {
                for (long row = blocks.row(y, z) & across; row != 0; row &= row - 1) {
                    found.add(Blocks.corner(Long.numberOfTrailingZeros(row), y, z));
                }
            }
        }
        return found;
    }

    @Override
    public boolean canStandAt(Vec3 place) {
        return !room.isSolidAt(place.flat());
    }

    @Override
    public Vec3 standNear(Vec3 place) {
        if (canStandAt(place)) {
            return place;
        }
        return IntStream.range(0, Blocks.WIDE * Blocks.LONG)
                .filter(cell -> !room.isSolid(cell % Blocks.WIDE, Blocks.SLAB, cell / Blocks.WIDE))
                .mapToObj(cell ->
                        Blocks.corner(cell % Blocks.WIDE + 0.5, Blocks.SLAB, Math.floorDiv(cell, Blocks.WIDE) + 0.5))
                .min(Comparator.comparingDouble(place::distanceTo))
                .orElseThrow();
    }
}
