package squash.view.scene.court;

import com.jme3.texture.Texture2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import squash.sim.cave.Blocks;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.SceneMath;

/**
 * The colours of one kind of cave, as 0xRRGGBB.
 *
 * @param strata from the floor up, and then again
 * @param front the front face's light, and {@code frontShade} its colour higher up
 * @param crystals the two kinds that light the walls
 */
record CaveTheme(int floor, List<Integer> strata, int front, int frontShade, List<Integer> crystals, int glass) {

    /** Of the light that the front face gives, over the floor. */
    static final double GLOW_METRES = 2.2;

    private static final List<CaveTheme> ALL = List.of(
            new CaveTheme(
                    0x8C6F62,
                    List.of(0x7A4458, 0xC4573A, 0xE8A25C, 0xF2D9B0, 0xB8483C, 0xDB8248, 0x8A5A78),
                    0x5CF2E6,
                    0x0A4F84,
                    List.of(0xFFB040, 0x3CE0FF),
                    0x8FE4FF),
            new CaveTheme(
                    0x66708C,
                    List.of(0x3C4678, 0x4F7FB0, 0xB4D4E4, 0x5E5CA8, 0x3F9AA8, 0x8C9CD0, 0x7A52A0),
                    0xFFD35C,
                    0xA8301C,
                    List.of(0xFF5CC8, 0x48E8FF),
                    0xFFE2B0),
            new CaveTheme(
                    0x6C7868,
                    List.of(0x35585C, 0x4E9470, 0xD4D49C, 0x3C7C84, 0x94B060, 0xB89460, 0x50688C),
                    0xFF8AD8,
                    0x661888,
                    List.of(0xFFC04C, 0x60FFC0),
                    0xF0C8FF));

    static CaveTheme of(long seed) {
        return ALL.get(Math.floorMod(seed - 1, ALL.size()));
    }

    /** By x + z across, and y up. The beds lie level at the floor, and fold more the higher they are. */
    Texture2D strataTexture(long seed) {
        var random = new SplittableRandom(seed);
        int[] beds = new int[2 * Blocks.HIGH];
        for (int y = 0, bed = 0; y < beds.length; bed++) {
            for (int left = random.nextInt(2, 6); left > 0 && y < beds.length; left--) {
                beds[y++] = strata.get(bed % strata.size());
            }
        }
        double phase = random.nextDouble(2 * Math.PI);
        double[] folds = new double[Blocks.WIDE + Blocks.LONG];
        for (int along = 0; along < folds.length; along++) {
            folds[along] = 2.2 * Math.sin(along / 13.0 + phase) + Math.sin(along / 5.0 + 2 * phase);
        }
        return picture(
                folds.length,
                (along, y) -> y < Blocks.SLAB
                        ? floor
                        : beds[Math.max(0, (int) (y - Blocks.SLAB + folds[along] * Math.min(1, y / 16.0)))]);
    }

    /**
     * By x across, and y up: upright veins of glowing crystal. They are dim, and none is round, so that a lit target
     * stands out.
     */
    Texture2D frontTexture(long seed) {
        var random = new SplittableRandom(seed);
        double[] veins = new double[Blocks.WIDE];
        double[] tops = new double[Blocks.WIDE];
        for (int x = 0; x < Blocks.WIDE; ) {
            double vein = random.nextDouble(0.45, 1);
            double top = random.nextDouble(7, 17);
            for (int left = random.nextInt(1, 4); left > 0 && x < Blocks.WIDE; left--, x++) {
                veins[x] = vein;
                tops[x] = top;
            }
        }
        return picture(Blocks.WIDE, (x, y) -> {
            double fading = 1 - SceneMath.ease(0, tops[x], y - Blocks.SLAB);
            return Colours.mix(frontShade, front, 0.85 * veins[x] * fading)
                    .multLocal((float) (0.55 + 0.15 * veins[x] + 0.3 * fading))
                    .setAlpha(1)
                    .asIntARGB();
        });
    }

    /** With a pixel for each block. */
    private static Texture2D picture(int width, IntBinaryOperator rgb) {
        var image = new BufferedImage(width, Blocks.HIGH, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < width * Blocks.HIGH; pixel++) {
            image.setRGB(pixel % width, pixel / width, rgb.applyAsInt(pixel % width, pixel / width));
        }
        return ImageTexture.of(image);
    }
}
