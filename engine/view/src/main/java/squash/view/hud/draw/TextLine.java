package squash.view.hud.draw;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import squash.assets.Typeface;

/** One line, shown as it is: nothing in it is markup. */
record TextLine(String text, float points, Typeface face, int colour) implements Piece.Look {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final double LINE_HEIGHT = 1.2;
    private static final Map<TextLine, Double> WIDTHS = new ConcurrentHashMap<>();
    private static final int WIDTHS_KEPT = 500;

    Piece piece() {
        return new Piece(width(), Math.rint(LINE_HEIGHT * points), this, List.of());
    }

    Font font() {
        return face.toWrite(text, points);
    }

    TextLine cutTo(double room) {
        TextLine cut = this;
        for (int end = text.length(); end > 0 && cut.width() > room; ) {
            end = text.offsetByCodePoints(end, -1);
            cut = new TextLine(text.substring(0, end) + "…", points, face, colour);
        }
        return cut;
    }

    private double width() {
        if (WIDTHS.size() > WIDTHS_KEPT) {
            WIDTHS.clear();
        }
        return WIDTHS.computeIfAbsent(
                this, first -> Math.ceil(font().getStringBounds(text, SMOOTH).getWidth()));
    }
}
