package squash.view.hud.draw;

import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.row;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import squash.assets.Typeface;

/** A piece with its size worked out, and where its parts lie within it. */
public record Layout(Piece piece, double width, double height, List<Part> parts) {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final double LINE_HEIGHT = 1.2;

    private static final Map<Piece.Text, Double> WIDTHS = new ConcurrentHashMap<>();
    private static final int WIDTHS_KEPT = 500;

    record Part(double x, double y, Layout layout) {}

    public static Layout of(Piece piece) {
        if (piece instanceof Piece.Text text) {
            return new Layout(piece, widthOf(text), Math.rint(LINE_HEIGHT * text.points()), List.of());
        } else if (piece instanceof Piece.Gap gap) {
            return new Layout(piece, gap.width(), gap.height(), List.of());
        } else if (piece instanceof Piece.Block block) {
            return new Layout(piece, block.width(), block.height(), List.of());
        } else if (piece instanceof Piece.Graph graph) {
            return new Layout(piece, graph.width(), graph.height(), List.of());
        } else if (piece instanceof Piece.Sketch sketch) {
            return new Layout(
                    piece,
                    sketch.width(),
                    sketch.height(),
                    sketch.marks().stream().map(Layout::centred).toList());
        } else if (piece instanceof Piece.Row row) {
            return row(row);
        } else if (piece instanceof Piece.Column column) {
            return column(column);
        } else if (piece instanceof Piece.Cell cell) {
            Layout inner = of(cell.piece() instanceof Piece.Text text ? cut(text, cell.width()) : cell.piece());
            var part = new Part((cell.width() - inner.width) * cell.align(), (cell.height() - inner.height) / 2, inner);
            return new Layout(piece, cell.width(), cell.height(), List.of(part));
        } else if (piece instanceof Piece.Panel panel) {
            return around(piece, of(panel.piece()), panel.padX(), panel.padY());
        }
        return around(piece, of(((Piece.Target) piece).piece()), 0, 0);
    }

    static Font fontOf(Piece.Text text) {
        return (text.bold() ? Typeface.BOLD : Typeface.REGULAR).toWrite(text.text(), text.points());
    }

    /** The innermost target at this point, and how far across it the point is. */
    public Optional<Pick> pick(double x, double y) {
        if (!new Rectangle2D.Double(0, 0, width, height).contains(x, y)) {
            return Optional.empty();
        }
        return parts.stream()
                .flatMap(part -> part.layout.pick(x - part.x, y - part.y).stream())
                .findFirst()
                .or(() -> piece instanceof Piece.Target target
                        ? Optional.of(new Pick(target.number(), x / width))
                        : Optional.empty());
    }

    private static Part centred(Piece.Mark mark) {
        Layout inner = of(mark.piece());
        return new Part(mark.x() - inner.width / 2, mark.y() - inner.height / 2, inner);
    }

    private static Layout around(Piece piece, Layout inner, double padX, double padY) {
        return new Layout(piece, inner.width + 2 * padX, inner.height + 2 * padY, List.of(new Part(padX, padY, inner)));
    }

    private static Layout row(Piece.Row row) {
        List<Layout> inners = row.pieces().stream().map(Layout::of).toList();
        double height = inners.stream().mapToDouble(Layout::height).max().orElse(0);
        var parts = new ArrayList<Part>();
        double x = 0;
        for (Layout inner : inners) {
            parts.add(new Part(x, (height - inner.height) / 2, inner));
            x += inner.width + row.gap();
        }
        return new Layout(row, Math.max(0, x - row.gap()), height, parts);
    }

    private static Layout column(Piece.Column column) {
        List<Layout> inners = column.pieces().stream().map(Layout::of).toList();
        double width = inners.stream().mapToDouble(Layout::width).max().orElse(0);
        var parts = new ArrayList<Part>();
        double y = 0;
        for (Layout inner : inners) {
            parts.add(new Part((width - inner.width) * column.align(), y, inner));
            y += inner.height + column.gap();
        }
        return new Layout(column, width, Math.max(0, y - column.gap()), parts);
    }

    private static double widthOf(Piece.Text text) {
        if (WIDTHS.size() > WIDTHS_KEPT) {
            WIDTHS.clear();
        }
        return WIDTHS.computeIfAbsent(
                text,
                first -> Math.ceil(
                        fontOf(text).getStringBounds(text.text(), SMOOTH).getWidth()));
    }

    private static Piece.Text cut(Piece.Text whole, double width) {
        Piece.Text text = whole;
        for (int end = whole.text().length(); end > 0 && widthOf(text) > width; ) {
            end = whole.text().offsetByCodePoints(end, -1);
            text = new Piece.Text(whole.text().substring(0, end) + "…", whole.points(), whole.bold(), whole.colour());
        }
        return text;
    }
}
