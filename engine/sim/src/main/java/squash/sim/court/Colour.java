package squash.sim.court;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The 16 colours, in the order in which a terrain hands them out. The order is part of the wire format. */
public enum Colour {
    RED("red", 0xFF0000),
    BLUE("blue", 0x0000FF),
    GREEN("green", 0x00FF00),
    YELLOW("yellow", 0xFFFF00),
    ORANGE("orange", 0xFFC800),
    MAGENTA("magenta", 0xFF00FF),
    CYAN("cyan", 0x00FFFF),
    PINK("pink", 0xFFAFAF),
    PURPLE("purple", 0x800080),
    TEAL("teal", 0x008080),
    BROWN("brown", 0x8B4513),
    WHITE("white", 0xFFFFFF),
    LIGHT_GRAY("lightGray", 0xC0C0C0),
    GRAY("gray", 0x808080),
    DARK_GRAY("darkGray", 0x404040),
    BLACK("black", 0x000000);

    private final String label;
    private final int rgb;

    Colour(String label, int rgb) {
        this.label = label;
        this.rgb = rgb;
    }

    /** Reads any usual spelling: {@code darkGray}, {@code DARK_GRAY}, {@code dark-grey}. */
    public static Optional<Colour> named(String text) {
        String letters = text.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "").replace("grey", "gray");
        return Arrays.stream(values())
                .filter(colour -> colour.label.equalsIgnoreCase(letters))
                .findFirst();
    }

    /** The name in lower camel case. */
    public String label() {
        return label;
    }

    /** As 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }

    /** This colour if it is free, or else the next one that is. */
    public Colour orNextFree(Set<Colour> taken) {
        Colour[] all = values();
        return Stream.iterate(this, colour -> all[(Arrays.asList(all).indexOf(colour) + 1) % all.length])
                .limit(all.length)
                .filter(colour -> !taken.contains(colour))
                .findFirst()
                .orElseThrow();
    }
}
