package squash.net.sniffer.decoders;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Bytes as lines of offset, hex and text. */
public final class HexDump {
    private static final int ROW_BYTES = 16;
    private static final int HEX_AT = 6;
    private static final int TEXT_AT = HEX_AT + 3 * ROW_BYTES + 1;
    private static final byte[] DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);

    /** A table, since a test of each byte of binary data is a branch that the processor cannot foresee. */
    private static final byte[] SHOWN_AS = new byte[256];

    static {
        for (int value = 0; value < SHOWN_AS.length; value++) {
            SHOWN_AS[value] = (byte) (value >= ' ' && value <= '~' ? value : '.');
        }
    }

    private HexDump() {}

    /** Printable ASCII as it is, and a dot for any other byte. */
    public static String ascii(byte[] bytes, int from, int to) {
        byte[] text = new byte[to - from];
        for (int at = from; at < to; at++) {
            text[at - from] = SHOWN_AS[bytes[at] & 0xFF];
        }
        return new String(text, StandardCharsets.ISO_8859_1);
    }

    public static List<String> lines(byte[] bytes) {
        var lines = new ArrayList<String>();
        for (int from = 0; from < bytes.length; from += ROW_BYTES) {
            int to = Math.min(bytes.length, from + ROW_BYTES);
            lines.add(HexFormat.of().toHexDigits((short) from) + "  " + spaced(bytes, from, to)
                    + " ".repeat(2 + 3 * (from + ROW_BYTES - to)) + ascii(bytes, from, to));
        }
        return lines;
    }

    /** At least one byte, with spaces between. The JDK's own is several times slower. */
    public static String spaced(byte[] bytes, int from, int to) {
        byte[] text = new byte[3 * (to - from)];
        for (int at = from, out = 0; at < to; at++, out += 3) {
            text[out] = DIGITS[bytes[at] >> 4 & 0xF];
            text[out + 1] = DIGITS[bytes[at] & 0xF];
            text[out + 2] = ' ';
        }
        return new String(text, 0, text.length - 1, StandardCharsets.ISO_8859_1);
    }

    /** Where a byte's two digits are, once the lines are joined by newlines. */
    public static int positionOf(int offset) {
        return offset / ROW_BYTES * (TEXT_AT + ROW_BYTES + 1) + HEX_AT + 3 * (offset % ROW_BYTES);
    }
}
