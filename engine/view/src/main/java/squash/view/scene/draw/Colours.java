package squash.view.scene.draw;

import com.jme3.math.ColorRGBA;
import squash.sim.court.Colour;

/** The 16 colours as the game paints them: softer than their pure values, each with an outline that stands out. */
public final class Colours {
    private static final int DARK_OUTLINE = 0x10131C;
    private static final int LIGHT_OUTLINE = 0xF4F6FA;

    private Colours() {}

    /** As 0xRRGGBB. */
    public static int of(Colour colour) {
        return switch (colour) {
            case RED -> 0xEE2F3A;
            case BLUE -> 0x2469FF;
            case GREEN -> 0x27C84E;
            case YELLOW -> 0xFFE31F;
            case ORANGE -> 0xFF941A;
            case MAGENTA -> 0xF02FD5;
            case CYAN -> 0x27DDF0;
            case PINK -> 0xFFA6BC;
            case PURPLE -> 0x8A35C9;
            case TEAL -> 0x0B9490;
            case BROWN -> 0x935425;
            case BLACK -> 0x14151A;
            case WHITE, LIGHT_GRAY, GRAY, DARK_GRAY -> colour.rgb();
        };
    }

    /** Whatever the background, either the colour or this differs from it. */
    public static int outline(Colour colour) {
        return luminance(of(colour)) < 0.3 ? LIGHT_OUTLINE : DARK_OUTLINE;
    }

    public static boolean isDark(Colour colour) {
        return colour == Colour.BLACK || colour == Colour.DARK_GRAY;
    }

    /** Black and white, which vanish against something unless they are outlined. */
    public static boolean isPlain(Colour colour) {
        return colour == Colour.BLACK || colour == Colour.WHITE;
    }

    /** As the eye weighs it, from 0 for black to 1 for white. */
    public static double luminance(int rgb) {
        ColorRGBA ink = ink(rgb);
        return 0.2126 * Math.pow(ink.r, 2.2) + 0.7152 * Math.pow(ink.g, 2.2) + 0.0722 * Math.pow(ink.b, 2.2);
    }

    /** Opaque. Colours are premultiplied throughout, so {@code mult} makes one see-through. */
    public static ColorRGBA ink(int rgb) {
        return new ColorRGBA().fromIntARGB(0xFF000000 | rgb);
    }

    public static ColorRGBA ink(Colour colour) {
        return ink(of(colour));
    }

    public static ColorRGBA outlineInk(Colour colour) {
        return ink(outline(colour));
    }

    public static ColorRGBA mix(int from, int to, double share) {
        return ink(from).interpolateLocal(ink(to), (float) SceneMath.clamp(share));
    }
}
