package squash.view.scene.body;

import java.util.List;
import squash.sim.court.Colour;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;

/**
 * What a player of one colour wears. No two colours have both the same pattern and the same shorts, so players differ
 * to an eye that cannot tell their hues apart. Colours are 0xRRGGBB.
 *
 * @param trim the pattern's colour: light on a dark shirt, and dark on a light one
 */
public record Kit(int shirt, int trim, Pattern pattern, Shorts shorts) {
    static final int LIGHT = 0xF4F5F8;
    static final int DARK = 0x1A1E2B;
    private static final int NAVY = 0x22306B;

    /** What is printed on the shirt, front and back. */
    public enum Pattern {
        CHEVRON,
        HOOP,
        SASH,
        YOKE,
        STRIPE,
        PANELS;

        /** Between -1 and 1 at a point of the resting body that the pattern covers. */
        double at(Vec3 point) {
            double out = Math.abs(point.x());
            return switch (this) {
                case CHEVRON -> (point.y() - 1.25 - 0.62 * out) / 0.026;
                case HOOP -> (point.y() - 1.29) / 0.036;
                case SASH -> (point.y() - 1.25 - 1.25 * point.x()) / 0.052;
                case YOKE -> (point.y() - 1.58) / 0.2;
                case STRIPE -> point.x() / 0.032;
                case PANELS -> (out - 0.3 - 0.14 * (point.y() - 1.1)) / 0.185;
            };
        }
    }

    /** The colour of the shorts. */
    public enum Shorts {
        DARK,
        LIGHT,
        MATCHING
    }

    public static Kit of(Colour colour) {
        // All in brown or pink would pass for bare skin, so those two take the pairings that are left over.
        int number =
                switch (colour) {
                    case BROWN -> 16;
                    case PINK -> 17;
                    default -> List.of(Colour.values()).indexOf(colour);
                };
        List<Pattern> patterns = List.of(Pattern.values());
        List<Shorts> shorts = List.of(Shorts.values());
        int shirt = Colours.of(colour);
        return new Kit(
                shirt,
                Colours.luminance(shirt) > 0.35 ? DARK : LIGHT,
                patterns.get(number % patterns.size()),
                shorts.get((number + number / patterns.size()) % shorts.size()));
    }

    /** In doubles, partners wear their side's shirt and shorts, and each has their own colour on the shoulders. */
    public static Kit of(Colour colour, int side) {
        return switch (side) {
            case 1 -> new Kit(LIGHT, Colours.of(colour), Pattern.YOKE, Shorts.LIGHT);
            case 2 -> new Kit(NAVY, Colours.of(colour), Pattern.YOKE, Shorts.DARK);
            default -> of(colour);
        };
    }

    int shortsColour() {
        return switch (shorts) {
            case DARK -> DARK;
            case LIGHT -> LIGHT;
            case MATCHING -> shirt;
        };
    }
}
