package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture2D;
import java.util.ArrayList;
import java.util.List;
import squash.sim.cave.Blocks;
import squash.sim.cave.Cave;
import squash.sim.cave.Mesher;
import squash.sim.cave.Quad;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.QuadBatch;

/** The faces of a cave that one viewpoint sees, with the light baked into their corners. In blocks. */
final class CaveMeshes {
    /** Light is known only at corners, so a larger rectangle is divided. */
    private static final int LONGEST = 4;
    /** The light that is left to a corner, by the number of blocks that shelter it. */
    private static final float[] UNSHELTERED = {1, 0.76f, 0.58f, 0.44f};

    private static final double HALO_METRES = 0.85;

    /** Of one slice of rock. */
    static final int SLICE_BLOCKS = 16;

    final FaceBatch floor = new FaceBatch();
    final FaceBatch front = new FaceBatch();
    /** In slices from front to back, so that those behind a camera can be left out. */
    final List<FaceBatch> rock = new ArrayList<>();
    /** The feet of the pillars, which are drawn among the players. */
    final FaceBatch stumps = new FaceBatch();
    /** The rock that is cut away from the midst of play. */
    final FaceBatch glass = new FaceBatch();
    /** Round the crystals, in metres. */
    final QuadBatch halos;

    final Texture2D strata;
    final Texture2D veins;

    private final Cave cave;
    private final CaveLighting lighting;
    private final ColorRGBA glassTint;
    private final List<Vec3> pillars = new ArrayList<>();

    private final ColorRGBA light = new ColorRGBA();

    CaveMeshes(Cave cave, CaveViewpoint viewpoint) {
        this.cave = cave;
        CaveTheme theme = CaveTheme.of(cave.id().seed());
        lighting = new CaveLighting(cave, theme);
        glassTint = Colours.ink(theme.glass());
        cave.pillars().forEach(foot -> pillars.add(Blocks.inCells(foot)));
        for (int z = 0; z < Blocks.LONG; z += SLICE_BLOCKS) {
            rock.add(new FaceBatch());
        }
        var cutaway = new Cutaway(cave, viewpoint);
        boolean detailed = viewpoint.detailed();
        int longest = detailed ? LONGEST : 2 * LONGEST;
        Mesher.mesh(cutaway.kept(), detailed, viewpoint::sees, quad -> quad.divide(longest, this::addRock));
        Mesher.mesh(cutaway.glass(), detailed, viewpoint::sees, quad -> quad.divide(LONGEST, this::addGlass));
        rock.forEach(FaceBatch::finish);
        List.of(floor, front, stumps, glass).forEach(FaceBatch::finish);
        halos = halos(viewpoint, lighting.crystals());
        strata = theme.strataTexture(cave.id().seed());
        veins = theme.frontTexture(cave.id().seed());
    }

    private void addRock(Quad quad) {
        int[] normal = quad.normal();
        float x = quad.middle(0);
        float y = quad.middle(1);
        float z = quad.middle(2);
        boolean sawn = isSawn(quad);
        boolean isFloor = y == Blocks.SLAB && normal[1] > 0;
        boolean isFront = z == Blocks.SLAB && normal[2] > 0 && !sawn;
        boolean stump = !isFloor && y <= Cutaway.KNEE && isPillar(x, z);
        CaveLighting.Lamp crystal = sawn || isFloor ? null : lighting.crystalAt(x, y, z);
        FaceBatch batch =
                isFloor ? floor : isFront ? front : stump ? stumps : rock.get((int) (z - 0.5f) / SLICE_BLOCKS);
        for (int index = 0; index < 4; index++) {
            int[] corner = quad.corner(index);
            float shade = UNSHELTERED[quad.shelter(index)];
            if (isFront) {
                float glow = shade * (0.4f + 0.62f * lighting.openness(corner, normal));
                light.set(glow, glow, glow, 0);
            } else if (crystal != null) {
                light.set(crystal.colour()).multLocal(1.25f + 0.2f * normal[1] + 0.25f * normal[2]);
                light.a = 1;
            } else if (sawn && stump) {
                light.set(glassTint).multLocal(0.85f);
            } else if (sawn) {
                section(corner, shade);
            } else {
                lighting.shine(corner, normal, light);
                light.multLocal(shade);
            }
            batch.add(corner, quad, light);
        }
    }

    /** Where rock is sawn through, its strata show dimly, and fade into the dark toward the grid's rim. */
    private void section(int[] corner, float shade) {
        int fromRim = Math.min(
                Math.min(corner[0], Blocks.WIDE - corner[0]),
                Math.min(Blocks.HIGH - corner[1], Blocks.LONG - corner[2]));
        float level = Math.min(1, fromRim / 10f) * shade * 0.3f;
        light.set(0.85f * level, 0.85f * level, 1.2f * level, 0);
    }

    private boolean isPillar(float x, float z) {
        for (int index = 0; index < pillars.size(); index++) {
            double across = pillars.get(index).x() - x;
            double along = pillars.get(index).z() - z;
            if (across * across + along * along < Cutaway.PILLAR_RADIUS * Cutaway.PILLAR_RADIUS) {
                return true;
            }
        }
        return false;
    }

    /** It is clearest at the height of play. */
    private void addGlass(Quad quad) {
        if (!isSawn(quad)) {
            boolean pillar = isPillar(quad.middle(0), quad.middle(2));
            for (int index = 0; index < 4; index++) {
                int[] corner = quad.corner(index);
                float strength = 0.24f + 0.5f / (1 + 0.4f * (corner[1] - Cutaway.KNEE));
                light.set(glassTint).multLocal(UNSHELTERED[quad.shelter(index)]);
                light.a = strength * (quad.axis() != 2 ? 1.3f : 1) * (pillar ? 1 : 0.55f);
                glass.add(corner, quad, light);
            }
        }
    }

    /** Whether the whole cave has rock just before its middle. */
    private boolean isSawn(Quad quad) {
        int[] cell = {(int) quad.middle(0), (int) quad.middle(1), (int) quad.middle(2)};
        cell[quad.axis()] -= quad.way() < 0 ? 1 : 0;
        return cave.blocks().isSolid(cell[0], cell[1], cell[2]);
    }

    private static QuadBatch halos(CaveViewpoint viewpoint, List<CaveLighting.Lamp> crystals) {
        var halos = new QuadBatch(crystals.size());
        if (viewpoint instanceof CaveViewpoint.Fixed fixed) {
            for (CaveLighting.Lamp crystal : crystals) {
                Vec3 place = Blocks.corner(crystal.x(), crystal.y(), crystal.z());
                Vec3 toEye = fixed.eye().minus(place).unit();
                halos.sprite(
                        place.plus(toEye, HALO_METRES),
                        toEye,
                        HALO_METRES,
                        crystal.colour().mult(0.3f).setAlpha(0));
            }
        }
        halos.finish();
        return halos;
    }
}
