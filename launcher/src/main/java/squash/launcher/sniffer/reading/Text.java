package squash.launcher.sniffer.reading;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import squash.net.sniffer.capture.Directory;
import squash.sim.court.Colour;
import squash.sim.court.Vec3;

/** Numbers, names and bytes as text that is safe to show. It runs for every packet, so it parses no format. */
public final class Text {
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("HH:mm:ss.", Locale.ROOT).withZone(ZoneId.systemDefault());
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000};

    /** A table, since a test of each byte of binary data is a branch that the processor cannot foresee. */
    private static final byte[] SHOWN_AS = new byte[256];

    static {
        for (int value = 0; value < SHOWN_AS.length; value++) {
            SHOWN_AS[value] = (byte) (value >= ' ' && value <= '~' ? value : '.');
        }
    }

    private record Moment(long millis, String text) {}

    /** Packets in a row are mostly of one second, and often of one millisecond. Any thread may replace it. */
    private static volatile Moment latest = new Moment(Long.MIN_VALUE, "");

    private Text() {}

    /** The time of day here, of so many microseconds since 1970. */
    public static String clock(long micros) {
        long millis = micros / 1000;
        Moment moment = latest;
        if (moment.millis() != millis) {
            String second = Math.floorDiv(moment.millis(), 1000) == Math.floorDiv(millis, 1000)
                    ? moment.text().substring(0, moment.text().length() - 3)
                    : CLOCK.format(Instant.ofEpochMilli(millis));
            moment = new Moment(
                    millis,
                    second + String.valueOf(1000 + Math.floorMod(millis, 1000)).substring(1));
            latest = moment;
        }
        return moment.text();
    }

    public static String fixed(double value, int places) {
        return places >= 0 && places < POWERS_OF_TEN.length
                ? appendFixed(new StringBuilder(), value, places).toString()
                : BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places)
                        .toPlainString();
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

    static String vector(Vec3 vector) {
        var text = new StringBuilder(32).append('(');
        appendFixed(text, vector.x(), 2).append(", ");
        appendFixed(text, vector.y(), 2).append(", ");
        return appendFixed(text, vector.z(), 2).append(')').toString();
    }

    static String nameAndColour(Directory.Entry entry) {
        Colour colour = entry.colour();
        return colour == null ? entry.label() : entry.label() + " (" + colour.label() + ")";
    }

    /** Printable ASCII as it is, and a dot for any other byte. */
    static String ascii(byte[] bytes, int from, int to) {
        byte[] text = new byte[to - from];
        for (int at = from; at < to; at++) {
            text[at - from] = SHOWN_AS[bytes[at] & 0xFF];
        }
        return new String(text, StandardCharsets.ISO_8859_1);
    }

    /** Padded to so many columns of a terminal, on the right, or on the left if the width is negative. */
    public static String pad(String text, int width) {
        String spaces = " ".repeat(Math.max(0, Math.abs(width) - columns(text)));
        return width < 0 ? spaces + text : text + spaces;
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
