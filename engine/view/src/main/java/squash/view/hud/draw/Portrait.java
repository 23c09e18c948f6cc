package squash.view.hud.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.assets.Drawing;
import squash.sim.court.Colour;
import squash.sim.court.Look;
import squash.view.scene.body.Appearance;
import squash.view.scene.draw.Colours;

/** An athlete's head and shoulders from the front, with their racket. The launcher paints it too. */
public record Portrait(Look look, Colour colour) implements Drawing.Square {
    /** Of the square that it is drawn in. */
    private static final double SIZE = 100;

    @Override
    public void paint(Graphics2D page, double size) {
        var g = (Graphics2D) page.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.scale(size / SIZE, size / SIZE);
        var frame = new RoundRectangle2D.Double(0, 0, SIZE, SIZE, 16, 16);
        fill(g, 0x66769F, frame);
        if (look.hand() == Look.Hand.LEFT) {
            g.transform(new AffineTransform(-1, 0, 0, 1, SIZE, 0));
        }
        hairBehind(g);
        double shoulders = look.isSlim() ? 27 : 35;
        var shirt = new Area(new RoundRectangle2D.Double(54 - shoulders, 76, 2 * shoulders, 60, 36, 36));
        shirt.intersect(new Area(frame));
        fill(g, Colours.of(colour), shirt);
        g.setColor(new Color(Appearance.skin(look)).darker());
        g.fill(new RoundRectangle2D.Double(46, 60, 16, 24, 14, 14));
        face(g);
        hairInFront(g);
        racket(g);
        g.dispose();
    }

    private Shape head() {
        return oval(54, 47, look.isSlim() ? 18 : 19.5, 24);
    }

    private void hairBehind(Graphics2D g) {
        int hair = Appearance.hair(look);
        switch (look.haircut()) {
            case PONYTAIL -> fill(g, hair, oval(75, 51, 7, 21));
            case BUN -> fill(g, hair, oval(54, 16, 9, 8));
            case BOB -> fill(g, hair, new RoundRectangle2D.Double(30, 19, 48, 52, 42, 42));
            case CURLS ->
                IntStream.rangeClosed(-4, 4)
                        .forEach(curl -> fill(
                                g,
                                hair,
                                oval(54 + 19 * Math.sin(0.42 * curl), 42 - 20 * Math.cos(0.42 * curl), 7.5, 7.5)));
            case QUIFF -> fill(g, hair, oval(50, 22, 15, 9));
            case CROPPED, SHORT -> {}
        }
    }

    private void face(Graphics2D g) {
        int skin = Appearance.skin(look);
        Stream.of(oval(35, 50, 3.5, 5), oval(73, 50, 3.5, 5), head()).forEach(part -> fill(g, skin, part));
        if (look.beard()) {
            var beard = new Area(head());
            beard.subtract(new Area(new RoundRectangle2D.Double(30, 10, 48, 47, 30, 14)));
            fill(g, Appearance.hair(look), beard);
        }
        for (double x : new double[] {46.5, 61.5}) {
            fill(g, 0xFAFAFA, oval(x, 48, 3.6, 2.7));
            fill(g, 0x20160F, oval(x, 48, 1.9, 2.3));
            fill(g, Appearance.hair(look), oval(x, 42.5, 4.2, look.isSlim() ? 0.8 : 1.2));
        }
        fill(g, 0xA84C48, new Arc2D.Double(48.5, 57, 11, 7.5, 180, 180, Arc2D.CHORD));
    }

    private void hairInFront(Graphics2D g) {
        double thickness = look.haircut() == Look.Haircut.CROPPED ? 0.5 : 3;
        var cap = new Area(oval(54, 46, (look.isSlim() ? 18 : 19.5) + thickness, 23.5 + thickness));
        var band = new Area(cap);
        cap.subtract(new Area(new RoundRectangle2D.Double(37, 33, 34, 60, 20, 16)));
        cap.subtract(new Area(new Rectangle2D.Double(0, 46, SIZE, SIZE)));
        fill(g, Appearance.hair(look), cap);
        if (look.headband()) {
            band.intersect(new Area(new Rectangle2D.Double(0, 32, SIZE, 6)));
            fill(g, Colours.of(colour), band);
        }
    }

    /** Someone who faces you has their right hand on your left. */
    private void racket(Graphics2D g) {
        g.rotate(-0.12, 18, 92);
        g.setColor(new Color(0x50FFFFFF, true));
        g.fill(oval(19, 44, 9.5, 14));
        g.setColor(new Color(0xF4F5F8));
        g.setStroke(new BasicStroke(2.2f));
        g.draw(oval(19, 44, 9.5, 14));
        g.draw(new Line2D.Double(19, 58, 19, 96));
        fill(g, Appearance.skin(look), oval(19, 88, 5.5, 6.5));
    }

    private static Shape oval(double x, double y, double halfWidth, double halfHeight) {
        return new Ellipse2D.Double(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
    }

    private static void fill(Graphics2D g, int rgb, Shape shape) {
        g.setColor(new Color(rgb));
        g.fill(shape);
    }
}
