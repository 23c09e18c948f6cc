package squash.view.hud.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import squash.sim.court.Colour;
import squash.view.scene.draw.Colours;

/** The HUD's colours, and its recurring pieces. */
public final class Style {
    public static final int WHITE = 0xFFF6F7FB;
    public static final int MUTED = 0xFFA3ACC2;
    public static final int DARK = 0xFF10141F;
    public static final int GLASS = 0xF21A2136;
    public static final int RAISED = 0xFF2C3550;
    public static final int GOLD = 0xFFFFD23F;
    public static final int GREEN = 0xFF3DDC97;
    public static final int RED = 0xFFFF6B78;
    public static final int CLEAR = 0;

    private static final Pattern LINE = Pattern.compile("\\S.{0,63}(?=\\s|$)|\\S{1,64}");

    private Style() {}

    public static Piece text(String text, float points, int colour) {
        return new Piece.Text(text, points, false, colour);
    }

    public static Piece bold(String text, float points, int colour) {
        return new Piece.Text(text, points, true, colour);
    }

    /** Broken into centred lines at its spaces. */
    public static Piece paragraph(String words, float points, int colour) {
        List<Piece> lines = LINE.matcher(words)
                .results()
                .map(line -> text(line.group().strip(), points, colour))
                .toList();
        return new Piece.Column(4, Piece.MIDDLE, lines);
    }

    public static Piece heading(String text) {
        return bold(text.toUpperCase(Locale.ROOT), 11, MUTED);
    }

    /** Leaves out the pieces that are nothing. */
    public static Piece row(double gap, Piece... pieces) {
        return new Piece.Row(gap, present(pieces));
    }

    public static Piece column(double gap, double align, Piece... pieces) {
        return new Piece.Column(gap, align, present(pieces));
    }

    public static Piece when(boolean shown, Piece piece) {
        return shown ? piece : Piece.NOTHING;
    }

    public static Piece card(Piece piece) {
        return new Piece.Panel(GLASS, 10, 14, 11, piece);
    }

    public static Piece pill(Piece piece) {
        return new Piece.Panel(GLASS, 10, 14, 7, piece);
    }

    public static Piece key(String label) {
        Piece face = bold(label, 12, WHITE);
        return new Piece.Panel(
                0xFF414C6E,
                5,
                label.length() == 1 ? 3 : 6,
                3,
                label.length() == 1 ? new Piece.Cell(14, 14, Piece.MIDDLE, face) : face);
    }

    public static Piece hint(String key, String does) {
        return row(6, key(key), text(does, 14, MUTED));
    }

    public static Piece dot(Colour colour, double size) {
        return swatch(colour, size, size);
    }

    /** A dark colour gets a light edge. */
    public static Piece swatch(Colour colour, double width, double height) {
        int edge = Colours.isDark(colour) ? WHITE : CLEAR;
        return new Piece.Block(width, height, width / 2, 0xFF000000 | Colours.of(colour), edge);
    }

    public static Piece meter(double share, double width, int colour) {
        double done = Math.round(share * width);
        return new Piece.Panel(
                0xFF414C6E, 3, 0, 0, new Piece.Cell(width, 6, Piece.START, new Piece.Block(done, 6, 3, colour, CLEAR)));
    }

    private static List<Piece> present(Piece... pieces) {
        var present = new ArrayList<Piece>(pieces.length);
        for (Piece piece : pieces) {
            if (!(piece instanceof Piece.Gap && piece.equals(Piece.NOTHING))) {
                present.add(piece);
            }
        }
        return present;
    }
}
