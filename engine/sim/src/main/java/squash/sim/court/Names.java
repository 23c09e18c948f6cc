package squash.sim.court;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;

/** What a court or a player may be called. */
public final class Names {
    public static final int MAX_BYTES = 24;

    private Names() {}

    /** Whether a user who typed this means the one with that id and name. */
    public static boolean isMeant(String typed, Id id, String name) {
        String tidy = tidy(typed);
        return tidy.equalsIgnoreCase(name) || tidy.equalsIgnoreCase(id.toString());
    }

    /** The text with nothing that a terminal would obey, cut to 24 bytes of whole characters. */
    public static String tidy(String text) {
        if (isPlain(text)) {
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
            if (bytes > MAX_BYTES) {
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
        return text.length() <= MAX_BYTES;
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

    /** This name and then a number, with as much of the name as fits beside it. */
    public static String numbered(String name, int number) {
        String suffix = " " + number;
        return tidy("#".repeat(suffix.length()) + name).substring(suffix.length()) + suffix;
    }
}
