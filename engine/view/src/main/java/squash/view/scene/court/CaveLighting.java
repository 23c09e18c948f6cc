package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.sim.cave.Blocks;
import squash.sim.cave.Cave;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;

/** The light that is baked into a cave: the front face's glow, crystals in the walls, and unseen lamps. In blocks. */
final class CaveLighting {
    private static final int CRYSTALS = 10;
    private static final float CRYSTAL_RADIUS = 1.9f;
    /** Rock within this distance shades a point. */
    private static final int NEAR = 4;

    /** Its light ends at its reach. */
    record Lamp(float x, float y, float z, float reach, ColorRGBA colour) {
        Lamp(Vec3 cell, float reach, ColorRGBA colour) {
            this((float) cell.x(), (float) cell.y(), (float) cell.z(), reach, colour);
        }
    }

    private final Blocks blocks;
    private final List<Lamp> crystals = new ArrayList<>();
    /** For each z, the lamps that reach it. */
    private final Lamp[][] lamps = new Lamp[Blocks.LONG + 1][];

    CaveLighting(Cave cave, CaveTheme theme) {
        blocks = cave.blocks();
        var all = new ArrayList<Lamp>();
        Vec3 front = Blocks.inCells(new Vec3(0, CaveTheme.GLOW_METRES, 0.2));
        all.add(new Lamp(front, 46, Colours.mix(theme.front(), 0xFFFFFF, 0.45).mult(1.9f)));
        for (double z = 6.5; z < 17; z += 4.5) {
            all.add(new Lamp(Blocks.inCells(new Vec3(0, 2.9, z)), 42, new ColorRGBA(0.86f, 0.74f, 0.6f, 1)));
        }
        var random = new SplittableRandom(cave.id().seed());
        for (int index = 0; index < CRYSTALS; index++) {
            int way = index % 2 == 0 ? 1 : -1;
            int y = Blocks.SLAB + (index % 4 < 2 ? random.nextInt(3, 10) : random.nextInt(12, 26));
            int z = 22 + 7 * index + random.nextInt(4);
            int x = Blocks.WIDE / 2 + 15 * way;
            while (!blocks.isSolid(x, y, z)) {
                x += way;
            }
            ColorRGBA colour = Colours.ink(theme.crystals().get(index % 3 % 2));
            crystals.add(new Lamp(x + 0.5f, y + 0.5f, z + 0.5f, CRYSTAL_RADIUS, colour));
            all.add(new Lamp(x + 0.5f - 2.5f * way, y + 1, z + 2, 15, colour.mult(1.8f)));
        }
        for (int z = 0; z < lamps.length; z++) {
            var near = new ArrayList<Lamp>();
            for (Lamp lamp : all) {
                if (Math.abs(lamp.z - z) < lamp.reach) {
                    near.add(lamp);
                }
            }
            lamps[z] = near.toArray(new Lamp[0]);
        }
    }

    List<Lamp> crystals() {
        return crystals;
    }

    @Nullable
    Lamp crystalAt(float x, float y, float z) {
        for (int index = 0; index < crystals.size(); index++) {
            Lamp crystal = crystals.get(index);
            float along = crystal.z - z;
            if (along < crystal.reach && along > -crystal.reach) {
                float across = crystal.x - x;
                float up = crystal.y - y;
                return across * across + up * up + along * along < crystal.reach * crystal.reach ? crystal : null;
            }
        }
        return null;
    }

    /** Sets {@code light} to what falls on a face at this corner. The normal is one of the six. */
    void shine(int[] corner, int[] normal, ColorRGBA light) {
        float sky = 1 + 0.3f * normal[1];
        float red = 0.17f * sky;
        float green = 0.17f * sky;
        float blue = 0.3f * sky;
        for (Lamp lamp : lamps[corner[2]]) {
            float x = lamp.x - corner[0];
            float y = lamp.y - corner[1];
            float z = lamp.z - corner[2];
            float squared = x * x + y * y + z * z;
            if (squared < lamp.reach * lamp.reach) {
                float distance = (float) Math.sqrt(squared) + 0.01f;
                float facing = 0.3f + 0.7f * (x * normal[0] + y * normal[1] + z * normal[2]) / distance;
                float left = 1 - distance / lamp.reach;
                float share = facing > 0 ? facing * left * (0.4f + 0.6f * left) : 0;
                red += share * lamp.colour.r;
                green += share * lamp.colour.g;
                blue += share * lamp.colour.b;
            }
        }
        float open = 0.3f + 0.95f * openness(corner, normal);
        light.set(red * open, green * open, blue * open, 0);
    }

    /** The share of air in the space before this corner, from 0 to 1. */
    float openness(int[] corner, int[] normal) {
        int x = corner[0] + NEAR * normal[0];
        int y = corner[1] + NEAR * normal[1];
        int z = corner[2] + NEAR * normal[2];
        int from = Math.max(0, Math.min(Blocks.WIDE - 2 * NEAR, x - NEAR));
        long near = 0;
        for (int sample = 0; sample < 8; sample++) {
            // Eight rows of eight, no two at one height or one depth.
            long row = blocks.row(y - NEAR + sample, z - NEAR + (3 * sample + 1) % 8);
            near = (near << 8) | ((row >>> from) & 0xFF);
        }
        return 1 - Long.bitCount(near) / (float) Long.SIZE;
    }
}
