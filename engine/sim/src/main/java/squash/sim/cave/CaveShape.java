package squash.sim.cave;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import squash.sim.court.Vec3;

/**
 * What a cave would be without its noise: for each cell, about how many metres it lies inside rock, or outside if
 * negative. It is a vaulted hall, with alcoves cut into it, and overhangs, stalactites and pillars added.
 */
final class CaveShape {
    private static final double HALF_WIDTH = 3.6;
    private static final double VAULT_FROM = 2.6;
    private static final double VAULT_HEIGHT = 4.6;
    private static final double BACK = 16.8;
    /** Beyond this a feature cannot outweigh the noise. */
    private static final double REACH = 0.8;

    private static final int PILLARS = 4;

    private final float[] metres = new float[Blocks.WIDE * Blocks.HIGH * Blocks.LONG];
    private final List<Vec3> pillars = new ArrayList<>();

    /** How deep a point is inside a feature. */
    private interface Depth {
        double at(double x, double y, double z);
    }

    /** {@link Random} is the one generator whose every draw the platform promises. */
    CaveShape(Random random) {
        hall();
        double side = random.nextBoolean() ? 1 : -1;
        for (int index = 0; index < 5; index++) {
            side = -side;
            lump(
                    new Vec3(side * 3.4, 0.7, 3.4 + 2.6 * index + between(random, 0, 0.8)),
                    new Vec3(1.2, between(random, 1.6, 2.2), between(random, 1.0, 1.5)),
                    false);
        }
        for (int index = 0; index < 4; index++) {
            side = -side;
            lump(
                    new Vec3(side * 3.7, between(random, 3.1, 3.9), 4.5 + 2.7 * index + between(random, 0, 1)),
                    new Vec3(between(random, 1.7, 2.2), 0.6, between(random, 1.1, 1.7)),
                    true);
        }
        for (int index = 0; index < 6; index++) {
            side = -side;
            stalactite(
                    side * between(random, 0.9, 2.2),
                    between(random, 4.0, 5.0),
                    2.6 + 1.5 * index + between(random, 0, 1));
        }
        for (int index = 0; index < PILLARS; index++) {
            side = -side;
            pillar(
                    new Vec3(side * between(random, 1.15, 1.45), 0, 4.4 + 1.7 * index + between(random, 0, 0.6)),
                    between(random, 0.38, 0.46));
        }
    }

    float at(int x, int row) {
        return metres[row * Blocks.WIDE + x];
    }

    /** The foot of each. */
    List<Vec3> pillars() {
        return List.copyOf(pillars);
    }

    private void hall() {
        for (int z = 0; z < Blocks.LONG; z++) {
            for (int y = 0; y < Blocks.HIGH; y++) {
                Vec3 first = Blocks.corner(0.5, y + 0.5, z + 0.5);
                double up = Math.max(0, first.y() - VAULT_FROM) * HALF_WIDTH / VAULT_HEIGHT;
                double back = Math.max(0, first.z() - (BACK - HALF_WIDTH));
                for (int x = 0; x < Blocks.WIDE; x++) {
                    double across = first.x() + x * Blocks.METRES;
                    metres[Blocks.rowOf(y, z) * Blocks.WIDE + x] = (float) (length(across, up, back) - HALF_WIDTH);
                }
            }
        }
    }

    private void lump(Vec3 centre, Vec3 radii, boolean solid) {
        double least = Math.min(radii.x(), Math.min(radii.y(), radii.z()));
        shape(
                centre,
                radii.times(1 + REACH / least),
                solid,
                (x, y, z) -> least * (1 - length(x / radii.x(), y / radii.y(), z / radii.z())));
    }

    private void stalactite(double across, double tip, double along) {
        shape(
                new Vec3(across, tip + 2, along),
                new Vec3(1.2, 2.4, 1.2),
                true,
                (x, y, z) -> 2 * (0.2 * (y + 2) - length(x, 0, z)));
    }

    /** Thinnest at a player's shoulder. Its bias is steep, so that noise roughens it and cannot break it. */
    private void pillar(Vec3 foot, double waist) {
        pillars.add(foot);
        shape(
                foot.plus(Vec3.UP, 1.8),
                new Vec3(1.6, 7, 1.6),
                true,
                (x, y, z) -> 3.5 * (waist + (y < 0 ? 0.04 : 0.022) * y * y - length(x, 0, z)));
    }

    private void shape(Vec3 centre, Vec3 extent, boolean solid, Depth depth) {
        Vec3 low = centre.minus(extent);
        Vec3 high = centre.plus(extent);
        int left = Math.max(0, Blocks.cellOf(low.x(), Blocks.ORIGIN.x()));
        int right = Math.min(Blocks.WIDE, Blocks.cellOf(high.x(), Blocks.ORIGIN.x()));
        int top = Math.min(Blocks.HIGH, Blocks.cellOf(high.y(), Blocks.ORIGIN.y()));
        int back = Math.min(Blocks.LONG, Blocks.cellOf(high.z(), Blocks.ORIGIN.z()));
        for (int z = Math.max(0, Blocks.cellOf(low.z(), Blocks.ORIGIN.z())); z < back; z++) {
            for (int y = Math.max(0, Blocks.cellOf(low.y(), Blocks.ORIGIN.y())); y < top; y++) {
                Vec3 first = Blocks.corner(0.5, y + 0.5, z + 0.5).minus(centre);
                for (int x = left; x < right; x++) {
                    int cell = Blocks.rowOf(y, z) * Blocks.WIDE + x;
                    float inside = (float) depth.at(first.x() + x * Blocks.METRES, first.y(), first.z());
                    metres[cell] = solid ? Math.max(metres[cell], inside) : Math.min(metres[cell], -inside);
                }
            }
        }
    }

    private static double between(Random random, double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
