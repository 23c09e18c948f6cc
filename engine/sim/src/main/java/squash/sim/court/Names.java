package squash.sim.court;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.function.Predicate;

/** What a player, a court or a tournament may be called. */
public final class Names {
    /** For a player or a ball. */
    public static final int MAX_BYTES = 24;

    /** For a title, which is the name of a court or a tournament. */
    public static final int MAX_TITLE_BYTES = 64;

    private Names() {}

    /** Whether a user who typed this means the court or the tournament with that id and name. */
    public static boolean isMeant(String typed, Id id, String name) {
        String tidy = tidyTitle(typed);
        return tidy.equalsIgnoreCase(name) || tidy.equalsIgnoreCase(id.toString());
    }

    /** A player's or a ball's name. */
    public static String tidy(String text) {
        return tidy(text, MAX_BYTES);
    }

    public static String tidyTitle(String text) {
        return tidy(text, MAX_TITLE_BYTES);
    }

    /** As much of the name as fits before the number that tells it from a namesake. */
    public static String numbered(String name, int number, int maxBytes) {
        String suffix = " " + number;
        return tidy(name, maxBytes - suffix.length()) + suffix;
    }

    /** This title, or the same with the first number from 2 that is not taken. */
    public static String unused(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = numbered(wanted, number, MAX_TITLE_BYTES);
        }
        return name;
    }

    /** Whether so many bytes are too few for it. */
    public static boolean isCut(String text, int maxBytes) {
        return !tidy(text, maxBytes).equals(tidy(text, Integer.MAX_VALUE));
    }

    /** The text with nothing that a terminal would obey, cut to so many bytes of whole characters. */
    public static String tidy(String text, int maxBytes) {
        if (text.length() <= maxBytes && isPlain(text)) {
            return text;
        }
        var name = new StringBuilder();
        int bytes = 0;
        for (int character : Normalizer.normalize(text, Normalizer.Form.NFC)
                .strip()
                .codePoints()
                .toArray()) {
            String shown = isPrintable(character) ? Character.toString(character) : "?";
            bytes += shown.getBytes(StandardCharsets.UTF_8).length;
            if (bytes > maxBytes) {
                break;
            }
            name.append(shown);
        }
        return name.toString().strip();
    }

    /** Nearly every datagram has a name, and most need no work. */
    private static boolean isPlain(String text) {
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter > '~' || letter < (index == 0 || index == text.length() - 1 ? '!' : ' ')) {
                return false;
            }
        }
        return true;
    }

    private static boolean isPrintable(int character) {
        boolean joinsLetters = character == 0x200C || character == 0x200D;
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            case Character.FORMAT -> joinsLetters;
            default -> true;
        };
    }
}
