package squash.view.feed;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.assets.Drawing;

/** An address, and the rows of its code with true for each dark square. */
public record QrCode(String url, List<List<Boolean>> rows) implements Drawing.Square {
    /** The light border that a camera needs, in squares. */
    private static final int MARGIN = 4;

    /** In squares, with the border. */
    public int side() {
        return rows.size() + 2 * MARGIN;
    }

    /** From the origin, in squares of whole pixels, which a camera reads best. */
    @Override
    public void paint(Graphics2D g, double size) {
        g.setColor(Color.WHITE);
        g.fill(new RoundRectangle2D.Double(0, 0, size, size, size / 16, size / 16));
        g.setColor(Color.BLACK);
        AffineTransform scaled = g.getTransform();
        double pixels = size * scaled.getScaleX();
        int square = Math.max(1, (int) (pixels / side()));
        int left = (int) (scaled.getTranslateX() + (pixels - square * side()) / 2);
        int top = (int) (scaled.getTranslateY() + (pixels - square * side()) / 2);
        g.setTransform(new AffineTransform());
        for (int index = 0; index < side() * side(); index++) {
            if (isDark(index % side(), index / side())) {
                g.fillRect(left + index % side() * square, top + index / side() * square, square, square);
            }
        }
        g.setTransform(scaled);
    }

    /** For a terminal with light letters on a dark ground, two rows to a line. */
    public List<String> lines() {
        return IntStream.range(0, (side() + 1) / 2)
                .mapToObj(line -> IntStream.range(0, side())
                        .mapToObj(column -> isDark(column, 2 * line)
                                ? isDark(column, 2 * line + 1) ? " " : "▄"
                                : isDark(column, 2 * line + 1) ? "▀" : "█")
                        .collect(Collectors.joining()))
                .toList();
    }

    private boolean isDark(int column, int row) {
        return Math.min(column, row) >= MARGIN
                && Math.max(column, row) < MARGIN + rows.size()
                && rows.get(row - MARGIN).get(column - MARGIN);
    }
}
