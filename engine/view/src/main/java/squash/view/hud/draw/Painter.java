package squash.view.hud.draw;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import squash.assets.Drawing;

/** Paints a piece with Java2D. */
final class Painter {
    /** Half the height of Inter's capitals, as a share of its size. */
    private static final double HALF_CAPITAL = 0.364;

    private Painter() {}

    /** At this many pixels a point. */
    static BufferedImage image(Piece piece, double scale) {
        int width = Math.max(1, (int) Math.ceil(piece.width() * scale));
        int height = Math.max(1, (int) Math.ceil(piece.height() * scale));
        return Drawing.of(width, height, g -> {
            g.scale(scale, scale);
            // The first fill is the largest, and has nothing to blend with.
            g.setComposite(piece.look() instanceof Piece.Block ? AlphaComposite.Src : AlphaComposite.SrcOver);
            paint(g, piece, 0, 0);
        });
    }

    private static void paint(Graphics2D g, Piece piece, double x, double y) {
        var corner = new Point2D.Double(x, y);
        if (piece.look() instanceof TextLine text) {
            StampCache.draw(g, text, piece, corner, stamp -> write(stamp, text, piece.height()));
        } else if (piece.look() instanceof Piece.Block block) {
            StampCache.draw(g, block, piece, corner, stamp -> fill(stamp, block, piece));
            g.setComposite(AlphaComposite.SrcOver);
        } else if (piece.look() instanceof Piece.Picture picture) {
            StampCache.draw(g, picture, piece, corner, stamp -> picture.square().paint(stamp, piece.width()));
        } else if (piece.look() instanceof Piece.Graph graph) {
            graph(g, graph, piece, x, y);
        }
        for (Piece.Part part : piece.parts()) {
            paint(g, part.piece(), x + part.x(), y + part.y());
        }
    }

    private static void write(Graphics2D g, TextLine text, double height) {
        g.setFont(text.font());
        g.setColor(new Color(text.colour(), true));
        g.drawString(text.text(), 0, (float) (height / 2 + HALF_CAPITAL * text.points()));
    }

    private static void fill(Graphics2D g, Piece.Block block, Piece box) {
        g.setComposite(AlphaComposite.Src);
        g.setColor(new Color(block.fill(), true));
        g.fill(rounded(block, box, 0));
        if (block.edge() >>> 24 != 0) {
            g.setComposite(AlphaComposite.SrcOver);
            g.setColor(new Color(block.edge(), true));
            g.draw(rounded(block, box, 0.5));
        }
    }

    private static RoundRectangle2D rounded(Piece.Block block, Piece box, double inset) {
        double corner = 2 * block.radius();
        return new RoundRectangle2D.Double(
                inset, inset, box.width() - 2 * inset, box.height() - 2 * inset, corner, corner);
    }

    private static void graph(Graphics2D g, Piece.Graph graph, Piece box, double x, double y) {
        var line = new Path2D.Double();
        double floor = y + box.height() - 1;
        line.moveTo(x, floor - graph.values().get(0) * (box.height() - 2));
        for (int i = 1; i < graph.values().size(); i++) {
            line.lineTo(
                    x + box.width() * i / (graph.values().size() - 1),
                    floor - graph.values().get(i) * (box.height() - 2));
        }
        g.setColor(new Color(graph.colour(), true));
        g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(line);
        line.lineTo(x + box.width(), floor);
        line.lineTo(x, floor);
        g.setColor(new Color((graph.colour() & 0xFFFFFF) | 0x38000000, true));
        g.fill(line);
    }
}
