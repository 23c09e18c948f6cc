package squash.launcher.sniffer.reading;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Bytes as lines of offset, hex and text. */
public final class HexDump {
    private static final int ROW_BYTES = 16;
    private static final int HEX_AT = 6;
    private static final int TEXT_AT = HEX_AT + 3 * ROW_BYTES + 1;
    private static final HexFormat SPACED = HexFormat.ofDelimiter(" ");

    private HexDump() {}

    public static List<String> lines(byte[] bytes) {
        var lines = new ArrayList<String>();
        for (int from = 0; from < bytes.length; from += ROW_BYTES) {
            int to = Math.min(bytes.length, from + ROW_BYTES);
            String hex = SPACED.toHexDigits((short) from) + "  " + SPACED.formatHex(bytes, from, to);
            lines.add(Text.pad(hex, TEXT_AT) + Text.ascii(bytes, from, to));
        }
        return lines;
    }

    /** Where a byte's two digits are, once the lines are joined by newlines. */
    public static int positionOf(int offset) {
        return offset / ROW_BYTES * (TEXT_AT + ROW_BYTES + 1) + HEX_AT + 3 * (offset % ROW_BYTES);
    }
}
