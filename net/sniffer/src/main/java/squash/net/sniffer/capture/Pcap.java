package squash.net.sniffer.capture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.link.Frame;

/** The classic format: one header, then a record for each frame. */
record Pcap(ByteOrder order, int ticksPerMicro, int recordBytes, int linkType) implements FrameReader {
    static final int MICROS_MAGIC = 0xA1B2C3D4;
    static final int HEADER_BYTES = 24;
    static final int RECORD_BYTES = 16;

    private static final int NANOS_MAGIC = 0xA1B23C4D;

    /** The "modified" format, which FRITZ!Box routers write. A record adds an interface, a protocol and a kind. */
    private static final int MODIFIED_MAGIC = 0xA1B2CD34;

    private static final int MODIFIED_RECORD_BYTES = 24;

    static Pcap readHeader(CaptureInput in) throws IOException {
        ByteBuffer header = in.read(HEADER_BYTES, ByteOrder.BIG_ENDIAN);
        ByteOrder order = isMagic(header.getInt(0)) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        int magic = header.order(order).getInt(0);
        int recordBytes = magic == MODIFIED_MAGIC ? MODIFIED_RECORD_BYTES : RECORD_BYTES;
        return new Pcap(order, magic == NANOS_MAGIC ? 1000 : 1, recordBytes, header.getInt(20) & 0xFFFF);
    }

    static boolean startsWith(int firstWord) {
        return isMagic(firstWord) || isMagic(Integer.reverseBytes(firstWord));
    }

    private static boolean isMagic(int word) {
        return word == MICROS_MAGIC || word == NANOS_MAGIC || word == MODIFIED_MAGIC;
    }

    @Override
    public @Nullable Frame next(CaptureInput in) throws IOException {
        ByteBuffer header = in.readUnlessAtEnd(recordBytes, order);
        if (header == null) {
            return null;
        }
        long seconds = Integer.toUnsignedLong(header.getInt());
        long ticks = Integer.toUnsignedLong(header.getInt());
        long length = Integer.toUnsignedLong(header.getInt());
        long sentLength = Integer.toUnsignedLong(header.getInt());
        if (seconds == 0 && ticks == 0 && length == 0 && sentLength == 0) {
            throw BadCapture.endsInZeros();
        } else if (length > Frame.MAX_BYTES) {
            throw BadCapture.damaged("a packet claims " + length + " bytes");
        }
        ByteBuffer bytes = in.read((int) length, ByteOrder.BIG_ENDIAN);
        return new Frame(seconds * 1_000_000 + ticks / ticksPerMicro, "", linkType, bytes, length < sentLength);
    }

    @Override
    public FrameReader copy() {
        return this;
    }
}
