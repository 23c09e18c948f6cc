package squash.assets;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.TextAttribute;
import java.io.IOException;
import java.util.Map;

/** The weights of Inter that the game writes in. They cover Latin, Greek and Cyrillic. */
public enum Typeface {
    REGULAR("Inter-Regular.otf"),
    BOLD("Inter-Bold.otf");

    @SuppressWarnings("ImmutableEnumChecker") // Font has no mutators
    private final Font font;

    Typeface(String file) {
        try (var in = Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file)) {
            font = Font.createFont(Font.TRUETYPE_FONT, requireNonNull(in, file))
                    .deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("cannot load the font " + file + " (is fontconfig installed?)", e);
        }
    }

    /** This weight, or for a script that Inter lacks, the system's font of the same weight. */
    public Font toWrite(String text, float points) {
        var able = font.canDisplayUpTo(text) < 0
                ? font
                : new Font(Font.SANS_SERIF, this == BOLD ? Font.BOLD : Font.PLAIN, 1);
        return able.deriveFont(points);
    }
}
