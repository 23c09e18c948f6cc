package squash.assets;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** The pictures that the scene wraps on its shapes. Those drawn in white take their colour from the scene. */
public final class Textures {
    /** The floor that one maple tile covers, in metres: 64 boards of 57 mm. */
    public static final float MAPLE_METRES = 3.65f;

    private static final int TILE = 1024;
    private static final int BOARD = TILE / 64;
    private static final int SPRITE = 128;

    private Textures() {}

    /** Maple boards of uneven length and shade, running down the image. It tiles both ways. */
    public static BufferedImage maple() {
        var random = new Random(1);
        return Drawing.of(TILE, TILE, g -> {
            for (int x = 0; x < TILE; x += BOARD) {
                int start = random.nextInt(TILE);
                int y = 0;
                while (y < TILE) {
                    int length = TILE - y < 520 ? TILE - y : 180 + random.nextInt(200);
                    long seed = random.nextLong();
                    board(g, x, start + y, length, new Random(seed));
                    board(g, x, start + y - TILE, length, new Random(seed));
                    y += length;
                }
            }
        });
    }

    private static void board(Graphics2D g, int x, int y, int length, Random random) {
        float age = random.nextFloat();
        g.setColor(Color.getHSBColor(0.102f - 0.010f * age, 0.34f + 0.11f * age * age, 0.955f - 0.06f * age));
        g.fillRect(x, y, BOARD, length);
        for (int grain = 0; grain < 5; grain++) {
            g.setColor(new Color(150, 100, 50, 8 + random.nextInt(14)));
            g.fillRect(x + random.nextInt(BOARD), y + random.nextInt(length / 2), 1, length / 2);
        }
        g.setColor(new Color(120, 80, 40, 46));
        g.fillRect(x, y, 1, length);
        g.fillRect(x, y, BOARD, 1);
    }

    /** A disc that fades to nothing at its rim: shadows, glows and ball marks. */
    public static BufferedImage blot() {
        return Drawing.of(SPRITE, SPRITE, g -> {
            float half = SPRITE / 2f;
            Color[] fade = {Color.WHITE, white(0.85f), white(0.25f), white(0)};
            g.setPaint(new RadialGradientPaint(half, half, half - 1, new float[] {0, 0.4f, 0.75f, 1}, fade));
            g.fillRect(0, 0, SPRITE, SPRITE);
        });
    }

    /** A ring round a faint disc: the place to stand, and the aim. */
    public static BufferedImage ring() {
        return Drawing.of(SPRITE, SPRITE, g -> {
            var circle = new Ellipse2D.Double(9, 9, SPRITE - 18, SPRITE - 18);
            g.setColor(white(0.22f));
            g.fill(circle);
            g.setColor(Color.WHITE);
            g.setStroke(new BasicStroke(12));
            g.draw(circle);
        });
    }

    /** The game's name, for the tin. Eight times as wide as it is high. */
    public static BufferedImage lettering() {
        String name = "L A N   S Q U A S H";
        return Drawing.of(512, 64, g -> {
            g.setFont(Typeface.BOLD.toWrite(name, 48));
            g.drawString(name, (512 - g.getFontMetrics().stringWidth(name)) / 2f, 50);
        });
    }

    private static Color white(float alpha) {
        return new Color(1, 1, 1, alpha);
    }

    /** A white disc with a sharp edge. */
    public static BufferedImage disc() {
        return Drawing.of(SPRITE, SPRITE, g -> g.fill(new Ellipse2D.Double(2, 2, SPRITE - 4, SPRITE - 4)));
    }
}
