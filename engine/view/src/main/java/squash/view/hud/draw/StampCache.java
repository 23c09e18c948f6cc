package squash.view.hud.draw;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import squash.assets.Drawing;

/** Words and rounded shapes are dear to draw, and most of a changed card is as it was. So the latest are kept. */
final class StampCache {
    private static final int PIXELS_KEPT = 400_000;

    /** In points. Letters reach past their box. */
    private static final double MARGIN = 4;

    private static final Map<Key, BufferedImage> KEPT = new LinkedHashMap<>(64, 0.75f, true);
    private static int pixels;

    private record Key(Object look, double width, double height, double scale) {}

    private StampCache() {}

    /** Draws what the artist draws in a box of this size, on the whole pixel nearest to the corner. */
    static void draw(Graphics2D g, Object look, Piece box, Point2D corner, Consumer<Graphics2D> artist) {
        AffineTransform inPoints = g.getTransform();
        double scale = inPoints.getScaleX();
        int margin = (int) Math.ceil(MARGIN * scale);
        BufferedImage stamp = imageOf(new Key(look, box.width(), box.height(), scale), margin, artist);
        Point2D pixel = inPoints.transform(corner, null);
        g.setTransform(new AffineTransform());
        g.drawImage(stamp, (int) Math.round(pixel.getX()) - margin, (int) Math.round(pixel.getY()) - margin, null);
        g.setTransform(inPoints);
    }

    private static synchronized BufferedImage imageOf(Key key, int margin, Consumer<Graphics2D> artist) {
        BufferedImage stamp = KEPT.get(key);
        if (stamp == null) {
            int width = (int) Math.ceil(key.width * key.scale) + 2 * margin;
            int height = (int) Math.ceil(key.height * key.scale) + 2 * margin;
            stamp = Drawing.of(width, height, g -> {
                g.translate(margin, margin);
                g.scale(key.scale, key.scale);
                artist.accept(g);
            });
            KEPT.put(key, stamp);
            pixels += width * height;
            for (var oldest = KEPT.values().iterator(); pixels > PIXELS_KEPT; oldest.remove()) {
                BufferedImage old = oldest.next();
                pixels -= old.getWidth() * old.getHeight();
            }
        }
        return stamp;
    }
}
