package squash.sim.cave;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.joml.SimplexNoise;
import squash.sim.court.Vec3;

/** Makes a cave's blocks: solid where bias plus noise is above 0. Any change here needs a new {@link #VERSION}. */
final class CaveGenerator {
    static final int VERSION = 1;

    /** Of each octave, in metres. Each has twice the frequency of the one before. */
    private static final float[] AMPLITUDES = {0.5f, 0.22f, 0.1f};
    /** Of the first octave, across the grid's width. */
    private static final float WAVES = 3.2f;
    /** The noise repeats after this, so a seed picks a place within it. */
    private static final int PERIOD = 256;
    /** The noise fades in over this many cells, so that the front face keeps its outline. */
    private static final float CALM_CELLS = 14;

    private final CaveShape bias;
    private final float[] offsets = new float[3 * AMPLITUDES.length];

    CaveGenerator(long seed) {
        // Random keeps 48 bits of a seed, and neighbours start alike, so the seed is mixed first.
        var random = new Random(new SplittableRandom(seed).nextLong());
        bias = new CaveShape(random);
        for (int index = 0; index < offsets.length; index++) {
            offsets[index] = PERIOD * random.nextFloat();
        }
    }

    List<Vec3> pillars() {
        return bias.pillars();
    }

    /** Rock that would float is left out, and air that would be sealed off is filled. */
    Blocks blocks() {
        long[] solid = new long[Blocks.HIGH * Blocks.LONG];
        long[] shell = new long[solid.length];
        for (int z = 0; z < Blocks.LONG; z++) {
            for (int y = 0; y < Blocks.HIGH; y++) {
                int row = Blocks.rowOf(y, z);
                boolean whole = y < Blocks.SLAB || z < Blocks.SLAB || y == Blocks.HIGH - 1 || z == Blocks.LONG - 1;
                shell[row] = whole ? -1 : 1 | Long.MIN_VALUE;
                solid[row] = whole ? -1 : shell[row] | row(y, z);
            }
        }
        return new Blocks(Blocks.connected(solid, shell)).openOnlyFrom(Blocks.SLAB);
    }

    private long row(int y, int z) {
        float strength = Math.min(1, 0.3f + (z - Blocks.SLAB) / CALM_CELLS);
        float loudest = 0;
        for (float amplitude : AMPLITUDES) {
            loudest += strength * amplitude;
        }
        long row = 0;
        for (int x = 0; x < Blocks.WIDE; x++) {
            float density = bias.at(x, Blocks.rowOf(y, z));
            float left = loudest;
            // It stops once the octaves that are left could not change the sign.
            for (int octave = 0; octave < AMPLITUDES.length && Math.abs(density) < left; octave++) {
                float scale = WAVES * (1 << octave) / Blocks.WIDE;
                density += strength
                        * AMPLITUDES[octave]
                        * SimplexNoise.noise(
                                offsets[3 * octave] + scale * x,
                                offsets[3 * octave + 1] + scale * y,
                                offsets[3 * octave + 2] + scale * z);
                left -= strength * AMPLITUDES[octave];
            }
            row |= density > 0 ? 1L << x : 0;
        }
        return row;
    }
}
