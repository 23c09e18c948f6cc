package squash.launcher.tournament;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.assets.Typeface;
import squash.sim.tournament.Fixture;

/** Paints boxes, and text that is never markup and is cut to the room that it has. It notes where the names are. */
record BoardPen(Graphics2D graphics, List<Spot> spots) {
    /** Where an entrant's name stands on the board, and in which match if any. */
    record Spot(Rectangle2D area, String name, @Nullable Fixture match) {}

    static final Color BACKGROUND = new Color(0x10141F);
    static final Color CARD = new Color(0x1F2740);
    static final Color LINE = new Color(0x414C6E);
    static final Color WHITE = new Color(0xF6F7FB);
    static final Color MUTED = new Color(0xA3ACC2);
    static final Color GOLD = new Color(0xFFD23F);
    static final Color RED = new Color(0xD7263D);

    /** Text is made up to this much smaller before it is cut. */
    private static final double SMALLEST = 0.75;

    /** Writes in a room that is so wide from {@code x}, with the middle of its capitals at {@code y}. */
    record Ink(Graphics2D graphics, Typeface face, double points, Color colour) {
        void left(String text, double x, double y, double room) {
            write(text, x, y, room, 0);
        }

        void centred(String text, double x, double y, double room) {
            write(text, x, y, room, 0.5);
        }

        void right(String text, double x, double y, double room) {
            write(text, x, y, room, 1);
        }

        private void write(String whole, double x, double y, double room, double align) {
            Font font = face.toWrite(whole, (float) points);
            double shrink = Math.max(SMALLEST, Math.min(1, 0.99 * room / Math.max(1, widthOf(whole, font))));
            font = font.deriveFont((float) (shrink * points));
            String text = whole;
            for (int end = whole.length(); end > 0 && widthOf(text, font) > room; ) {
                end = whole.offsetByCodePoints(end, -1);
                text = whole.substring(0, end) + "…";
            }
            graphics.setFont(font);
            graphics.setColor(colour);
            graphics.drawString(
                    text, (float) (x + align * (room - widthOf(text, font))), (float) (y + 0.36 * font.getSize2D()));
        }

        private double widthOf(String text, Font font) {
            return font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
        }
    }

    Ink plain(double points, Color colour) {
        return new Ink(graphics, Typeface.REGULAR, points, colour);
    }

    Ink bold(double points, Color colour) {
        return new Ink(graphics, Typeface.BOLD, points, colour);
    }

    void spot(double x, double y, double width, double height, String name, @Nullable Fixture match) {
        spots.add(new Spot(new Rectangle2D.Double(x, y, width, height), name, match));
    }

    void box(double x, double y, double width, double height, Color fill) {
        graphics.setColor(fill);
        graphics.fill(new RoundRectangle2D.Double(x, y, width, height, 10, 10));
    }

    /** From one match to the next: across, up or down, and across again. */
    void elbow(double fromX, double fromY, double toX, double toY) {
        var path = new Path2D.Double();
        path.moveTo(fromX, fromY);
        path.lineTo((fromX + toX) / 2, fromY);
        path.lineTo((fromX + toX) / 2, toY);
        path.lineTo(toX, toY);
        graphics.setColor(LINE);
        graphics.setStroke(new BasicStroke(2));
        graphics.draw(path);
    }
}
