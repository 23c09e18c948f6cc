package squash.sim.court;

import java.util.regex.Pattern;

/** Numbers and names as text that is safe to show. The sniffer runs it for every packet, so it parses no format. */
public final class Text {
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000};

    /** Controls, line breaks, and the marks that reorder text. */
    private static final Pattern OBEYED = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Text() {}

    /** The text with a question mark for each character that a terminal would obey. */
    public static String safe(String text) {
        // The sniffer asks several times a packet, and nearly always about printable ASCII.
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
                return OBEYED.matcher(text).replaceAll("?");
            }
        }
        return text;
    }

    /** With 0 to 7 places. */
    public static String fixed(double value, int places) {
        return appendFixed(new StringBuilder(), value, places).toString();
    }

    private static StringBuilder appendFixed(StringBuilder text, double value, int places) {
        long unit = POWERS_OF_TEN[places];
        long scaled = Math.round(value * unit);
        if (scaled < 0 && scaled > -unit) {
            text.append('-');
        }
        int point = text.append(scaled / unit).length();
        if (places > 0) {
            // The unit's 1 keeps the leading zeros, and then makes way for the point.
            text.append(unit + Math.abs(scaled % unit)).setCharAt(point, '.');
        }
        return text;
    }

    public static String vector(Vec3 vector) {
        var text = new StringBuilder(32).append('(');
        appendFixed(text, vector.x(), 2).append(", ");
        appendFixed(text, vector.y(), 2).append(", ");
        return appendFixed(text, vector.z(), 2).append(')').toString();
    }

    /** Cut, with a tilde for what is missing, to so many columns of a terminal. */
    public static String cut(String text, int width) {
        if (2 * text.length() <= width || columns(text) <= width) {
            return text;
        }
        int end = 0;
        for (int used = 0; (used += columns(text.codePointAt(end))) < width; ) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end) + "~";
    }

    public static int columns(String text) {
        int columns = 0;
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            columns += columns(character);
            at += Character.charCount(character);
        }
        return columns;
    }

    private static int columns(int character) {
        if (character < 0x300) {
            return 1;
        }
        int type = Character.getType(character);
        boolean kanaHanOrHangul = character >= 0x2E80 && character <= 0xD7A3;
        boolean emojiOrRareHan = character >= 0x1F300;
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT
                ? 0
                : kanaHanOrHangul || emojiOrRareHan ? 2 : 1;
    }
}
