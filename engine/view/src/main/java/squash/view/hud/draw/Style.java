package squash.view.hud.draw;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import squash.assets.Typeface;
import squash.sim.court.Colour;
import squash.view.input.Bindings;
import squash.view.scene.draw.Colours;
import squash.view.settings.Action;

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

    private static final int KEY = 0xFF414C6E;
    private static final double BREATH_STEPS = 20;
    private static final double NAMEPLATE_POINTS = 90;
    private static final Pattern LINE = Pattern.compile("\\S.{0,63}(?=\\s|$)|\\S{1,64}");

    private Style() {}

    public static Piece text(String text, float points, int colour) {
        return new TextLine(text, points, Typeface.REGULAR, colour).piece();
    }

    public static Piece bold(String text, float points, int colour) {
        return new TextLine(text, points, Typeface.BOLD, colour).piece();
    }

    /** Broken into centred lines at its spaces. */
    public static Piece paragraph(String words, float points, int colour) {
        List<Piece> lines = LINE.matcher(words)
                .results()
                .map(line -> text(line.group().strip(), points, colour))
                .toList();
        return column(4, Piece.MIDDLE, lines);
    }

    public static Piece heading(String text) {
        return bold(text.toUpperCase(Locale.ROOT), 11, MUTED);
    }

    public static Piece card(Piece piece) {
        return piece.on(GLASS, 10, 14, 11);
    }

    public static Piece pill(Piece piece) {
        return piece.on(GLASS, 10, 14, 7);
    }

    /** A card for the middle of the picture. */
    public static Piece banner(double padY, double gap, Piece... lines) {
        return centred(gap, lines).on(GLASS, 14, 30, padY);
    }

    /** The red stroke under a title. */
    public static Piece underline(double width) {
        return Piece.block(width, 4, 2, 0xFFD7263D, CLEAR);
    }

    public static Piece disc(double size, int colour) {
        return Piece.block(size, size, size / 2, colour, CLEAR);
    }

    public static Piece key(String label) {
        Piece face = bold(label, 12, WHITE);
        return label.length() == 1 ? face.middle(14, 14).on(KEY, 5, 3, 3) : face.on(KEY, 5, 6, 3);
    }

    /** The keys that run, or the stick. */
    public static Piece running(Bindings keys) {
        if (keys.usesGamepad()) {
            return key("Stick");
        }
        return keys.label(Action.FORWARD).equals("Up")
                        && keys.label(Action.LEFT).equals("Left")
                ? key("Arrows")
                : keysOf(keys, Action.FORWARD, Action.LEFT, Action.BACK, Action.RIGHT);
    }

    public static Piece keysOf(Bindings keys, Action... actions) {
        return row(3, Stream.of(actions).map(keys::label).map(Style::key).toList());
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
        return Piece.block(width, height, width / 2, 0xFF000000 | Colours.of(colour), edge);
    }

    /** A name on its player's colour. */
    public static Piece nameplate(String name, Colour colour, float points) {
        Piece words = bold(name, points, 0xFF000000 | Colours.outline(colour));
        return words.left(Math.min(words.width(), NAMEPLATE_POINTS), words.height())
                .on(0xFF000000 | Colours.of(colour), 9, 8, 2);
    }

    /** A bar that empties as a player tires, in steps coarse enough that its card is seldom painted again. */
    public static Piece breath(double left, double width) {
        double share = Math.ceil(left * BREATH_STEPS) / BREATH_STEPS;
        return meter(share, width, share > 0.65 ? GREEN : share > 0.35 ? GOLD : RED);
    }

    public static Piece meter(double share, double width, int colour) {
        double done = Math.round(share * width);
        return Piece.block(done, 6, 3, colour, CLEAR).left(width, 6).on(KEY, 3, 0, 0);
    }
}
