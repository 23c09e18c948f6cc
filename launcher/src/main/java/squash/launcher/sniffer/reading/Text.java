package squash.launcher.sniffer.reading;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import squash.net.capture.Directory;
import squash.sim.court.Colour;
import squash.sim.court.Vec3;

/** Numbers, names and bytes as text that is safe to show. It runs for every packet, so it parses no format. */
public final class Text {
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneId.systemDefault());

    private Text() {}

    /** The time of day here, of so many microseconds since 1970. */
    public static String clock(long micros) {
        return CLOCK.format(Instant.ofEpochMilli(micros / 1000));
    }

    public static String fixed(double value, int places) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places)
                .toPlainString();
    }

    static String vector(Vec3 vector) {
        return "(" + fixed(vector.x(), 2) + ", " + fixed(vector.y(), 2) + ", " + fixed(vector.z(), 2) + ")";
    }

    static String nameAndColour(Directory.Entry entry) {
        Colour colour = entry.colour();
        return colour == null ? entry.label() : entry.label() + " (" + colour.label() + ")";
    }

    /** Printable ASCII as it is, and a dot for any other byte. */
    static String ascii(byte[] bytes, int from, int to) {
        var text = new StringBuilder(to - from);
        for (int at = from; at < to; at++) {
            text.append(bytes[at] >= ' ' && bytes[at] <= '~' ? (char) bytes[at] : '.');
        }
        return text.toString();
    }

    /** Padded to so many columns of a terminal, on the right, or on the left if the width is negative. */
    public static String pad(String text, int width) {
        String spaces = " ".repeat(Math.max(0, Math.abs(width) - columns(text)));
        return width < 0 ? spaces + text : text + spaces;
    }

    /** Cut, with a tilde for what is missing, to so many columns of a terminal. */
    public static String cut(String text, int width) {
        if (columns(text) <= width) {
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
