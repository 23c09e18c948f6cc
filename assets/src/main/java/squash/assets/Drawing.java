package squash.assets;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Smooth Java2D drawing on a clear image. */
public final class Drawing {
    /** Something that paints itself on a square of any size, at the origin. */
    public interface Square {
        void paint(Graphics2D g, double size);
    }

    private Drawing() {}

    /** An image whose pixels are ARGB ints, with the colour multiplied by the alpha. */
    public static BufferedImage of(int width, int height, Consumer<Graphics2D> artist) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        var g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        artist.accept(g);
        g.dispose();
        return image;
    }
}
