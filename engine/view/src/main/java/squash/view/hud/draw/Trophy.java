package squash.view.hud.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import squash.assets.Drawing;

/** A golden cup on a plinth. */
public record Trophy() implements Drawing.Square {
    /** Of the square that it is drawn in. */
    private static final double SIZE = 100;

    private static final Color SHINE = new Color(0xFFE9A0);
    private static final Color SHADE = new Color(0xD99A12);

    @Override
    public void paint(Graphics2D page, double size) {
        var g = (Graphics2D) page.create();
        g.scale(size / SIZE, size / SIZE);
        g.setColor(SHADE);
        g.setStroke(new BasicStroke(4.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(new CubicCurve2D.Double(28, 16, 4, 8, 6, 44, 36, 46));
        g.draw(new CubicCurve2D.Double(72, 16, 96, 8, 94, 44, 64, 46));

        g.setPaint(new GradientPaint(38, 0, SHINE, 74, 0, SHADE, true));
        g.fill(new Rectangle2D.Double(46, 52, 8, 22));
        g.fill(new Arc2D.Double(33, 70, 34, 20, 0, 180, Arc2D.CHORD));
        g.fill(new Arc2D.Double(25, -40, 50, 98, 180, 180, Arc2D.CHORD));
        g.fill(new RoundRectangle2D.Double(22, 4, 56, 6, 5, 5));

        g.setColor(new Color(0x6B4226));
        g.fill(new RoundRectangle2D.Double(26, 80, 48, 17, 5, 5));
        g.setColor(SHINE);
        g.fill(new RoundRectangle2D.Double(38, 85, 24, 7, 2, 2));
        // A squash ball, with its two dots.
        g.setColor(new Color(Style.DARK));
        g.fill(new Ellipse2D.Double(41, 19, 18, 18));
        g.setColor(new Color(Style.GOLD));
        g.fill(new Ellipse2D.Double(45.5, 24, 3, 3));
        g.fill(new Ellipse2D.Double(50.5, 24, 3, 3));
        g.dispose();
    }
}
