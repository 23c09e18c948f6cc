package squash.launcher.sniffer;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import squash.sim.court.Text;

/** Lines that are built straight into UTF-8, since a large capture spends most of its time on them. */
final class LineBuffer {
    private static final String NEW_LINE = System.lineSeparator();
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    private byte[] bytes = new byte[256];
    private int size;

    /** Makes the text safe, and returns how many columns of a terminal it takes. */
    int add(String text) {
        int start = size;
        addAsIs(text);
        if (size - start == text.length() && isPrintable(bytes, start, size)) {
            return text.length();
        }
        size = start;
        String safe = Text.safe(text);
        addAsIs(safe);
        return Text.columns(safe);
    }

    /** Eight bytes at a time: one from a space to a tilde keeps its top bit clear, with 1 added or a space taken. */
    private static boolean isPrintable(byte[] bytes, int from, int to) {
        long outside = 0;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long eight = (long) LONGS.get(bytes, at);
            outside |= eight | (eight + EACH_BYTE) | (eight - ' ' * EACH_BYTE);
        }
        for (; at < to; at++) {
            outside |= bytes[at] | (bytes[at] + 1) | (bytes[at] - ' ');
        }
        return (outside & (EACH_BYTE << 7)) == 0;
    }

    /** For text that is known to be printable ASCII, such as a number or an address. Returns its length. */
    @SuppressWarnings("deprecation") // It alone copies a string's bytes without making an array of them.
    int addAscii(String text) {
        text.getBytes(0, text.length(), room(text.length()), size);
        size += text.length();
        return text.length();
    }

    /** Our own text, which may have colours. */
    void addAsIs(String text) {
        if (!text.isEmpty()) {
            byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
            System.arraycopy(encoded, 0, room(encoded.length), size, encoded.length);
            size += encoded.length;
        }
    }

    void spaces(int count) {
        if (count > 0) {
            Arrays.fill(room(count), size, size + count, (byte) ' ');
            size += count;
        }
    }

    void newLine() {
        addAscii(NEW_LINE);
    }

    private byte[] room(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
        return bytes;
    }

    int size() {
        return size;
    }

    /** Empties it. */
    String take() {
        String text = new String(bytes, 0, size, StandardCharsets.UTF_8);
        size = 0;
        return text;
    }

    /** Empties it. */
    void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, size);
        size = 0;
    }
}
