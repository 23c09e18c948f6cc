package squash.view.hud.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.assets.Drawing;

/**
 * Something on a card, and the pieces within it. Lengths are in points, of which a window is about 720 high. Colours
 * are 0xAARRGGBB.
 *
 * @param look what it is besides its parts, if anything
 * @param parts the later on top
 */
public record Piece(double width, double height, @Nullable Look look, List<Part> parts) {
    public static final Piece NOTHING = gap(0, 0);

    /** Where a piece lies in the room that it is given, from 0 for the left to 1. */
    public static final double START = 0;

    public static final double MIDDLE = 0.5;
    public static final double END = 1;

    sealed interface Look permits TextLine, Picture, Block, Graph, Target {}

    record Picture(Drawing.Square square) implements Look {}

    record Block(double radius, int fill, int edge) implements Look {}

    record Graph(List<Double> values, int colour) implements Look {}

    record Target(Object name) implements Look {}

    /** A piece within another, this far from the left and from the top. */
    public record Part(double x, double y, Piece piece) {}

    /** The target under the mouse, and how far across it the mouse is, from 0 to 1. */
    public record Pick(Object target, double across) {}

    public static Piece gap(double width, double height) {
        return new Piece(width, height, null, List.of());
    }

    /** It has rounded corners, and an edge. */
    public static Piece block(double width, double height, double radius, int fill, int edge) {
        return new Piece(width, height, new Block(radius, fill, edge), List.of());
    }

    public static Piece picture(Drawing.Square square, double points) {
        return new Piece(points, points, new Picture(square), List.of());
    }

    /** A line through values from 0 to 1, oldest first. */
    public static Piece graph(List<Double> values, double width, double height, int colour) {
        return new Piece(width, height, new Graph(values, colour), List.of());
    }

    public static Piece when(boolean shown, Piece piece) {
        return shown ? piece : NOTHING;
    }

    public static Piece row(double gap, Piece... pieces) {
        return row(gap, List.of(pieces));
    }

    /** Rows and columns leave out the pieces that are nothing. */
    public static Piece row(double gap, List<Piece> pieces) {
        double height = pieces.stream().mapToDouble(Piece::height).max().orElse(0);
        var parts = new ArrayList<Part>();
        double x = 0;
        for (Piece piece : pieces) {
            if (!piece.isNothing()) {
                parts.add(new Part(x, (height - piece.height) / 2, piece));
                x += piece.width + gap;
            }
        }
        return new Piece(Math.max(0, x - gap), height, null, parts);
    }

    public static Piece column(double gap, Piece... pieces) {
        return column(gap, START, List.of(pieces));
    }

    public static Piece column(double gap, double align, List<Piece> pieces) {
        double width = pieces.stream().mapToDouble(Piece::width).max().orElse(0);
        var parts = new ArrayList<Part>();
        double y = 0;
        for (Piece piece : pieces) {
            if (!piece.isNothing()) {
                parts.add(new Part((width - piece.width) * align, y, piece));
                y += piece.height + gap;
            }
        }
        return new Piece(width, Math.max(0, y - gap), null, parts);
    }

    public static Piece centred(double gap, Piece... pieces) {
        return column(gap, MIDDLE, List.of(pieces));
    }

    public boolean isNothing() {
        return width == 0 && height == 0;
    }

    /** In room of a fixed size. A text that is too wide for it is cut short. */
    public Piece left(double wide, double high) {
        return cell(wide, high, START);
    }

    public Piece middle(double wide, double high) {
        return cell(wide, high, MIDDLE);
    }

    public Piece right(double wide, double high) {
        return cell(wide, high, END);
    }

    /** On a block, with these margins. */
    public Piece on(int fill, double radius, double padX, double padY) {
        var back = new Block(radius, fill, (((fill >>> 24) / 12) << 24) | 0xFFFFFF);
        return new Piece(width + 2 * padX, height + 2 * padY, back, List.of(new Part(padX, padY, this)));
    }

    /** For the mouse to pick. */
    public Piece target(Object name) {
        return new Piece(width, height, new Target(name), List.of(new Part(0, 0, this)));
    }

    /** The innermost target at this point. */
    Optional<Pick> pick(double x, double y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            return Optional.empty();
        }
        return parts.stream()
                .flatMap(part -> part.piece.pick(x - part.x, y - part.y).stream())
                .findFirst()
                .or(() -> Optional.ofNullable(look instanceof Target target ? new Pick(target.name, x / width) : null));
    }

    private Piece cell(double wide, double high, double align) {
        Piece inner = look instanceof TextLine text ? text.cutTo(wide).piece() : this;
        var part = new Part((wide - inner.width) * align, (high - inner.height) / 2, inner);
        return new Piece(wide, high, null, List.of(part));
    }
}
