package squash.assets;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** The game's icon: a double-dot ball in flight, before the red lines of a front wall. */
public final class AppIcon {
    private AppIcon() {}

    /** The icon as a square of this many pixels a side. */
    public static BufferedImage image(int pixels) {
        return Drawing.of(pixels, pixels, g -> {
            g.scale(pixels / 100.0, pixels / 100.0);
            var tile = new RoundRectangle2D.Double(3, 3, 94, 94, 40, 40);
            g.setPaint(new GradientPaint(0, 0, Color.WHITE, 0, 100, new Color(0xE4E0D8)));
            g.fill(tile);
            g.clip(tile);
            g.setColor(new Color(0xD7263D));
            g.setStroke(new BasicStroke(7));
            g.draw(new Line2D.Double(0, 27, 100, 27));
            g.draw(new Line2D.Double(0, 75, 100, 75));
            g.setPaint(new GradientPaint(35, 25, new Color(0x3B4254), 70, 75, new Color(0x0B0E16)));
            g.fill(new Ellipse2D.Double(21, 22, 58, 58));
            g.setColor(new Color(0xFFD23F));
            g.fill(new Ellipse2D.Double(48, 34, 10, 10));
            g.fill(new Ellipse2D.Double(60, 43, 10, 10));
        });
    }
}
