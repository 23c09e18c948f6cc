package squash.net.sniffer.mpegts;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Puts together the sections of a table from its PID's packets, and passes on those whose checksum is right. */
final class SectionReader {
    private static final int HEADER_BYTES = 3;
    private static final int MAX_BYTES = 1024;

    /** The long header, and the checksum. */
    private static final int MIN_BYTES = 12;

    private static final int CRC_POLYNOMIAL = 0x04C11DB7;
    private static final byte STUFFING = (byte) 0xFF;

    private final ByteBuffer section = ByteBuffer.allocate(MAX_BYTES);
    private boolean isInside;

    /** Each section is passed on without its checksum, and only for the time of the call. */
    void take(TsPacket packet, Consumer<ByteBuffer> sections) {
        byte[] bytes = packet.bytes();
        int at = packet.payloadAt();
        if (!packet.startsAUnit()) {
            append(bytes, at, packet.end(), sections);
        } else if (at < packet.end()) {
            // The first byte says where the last section ends, and the next starts.
            int start = Math.min(packet.end(), at + 1 + (bytes[at] & 0xFF));
            append(bytes, at + 1, start, sections);
            section.clear();
            isInside = true;
            append(bytes, start, packet.end(), sections);
        }
    }

    private void append(byte[] bytes, int from, int to, Consumer<ByteBuffer> sections) {
        for (int at = from; isInside && at < to; at++) {
            section.put(bytes[at]);
            int length = section.position() < HEADER_BYTES ? MAX_BYTES : HEADER_BYTES + (section.getChar(1) & 0xFFF);
            if (section.get(0) == STUFFING || length > MAX_BYTES) {
                isInside = false;
            } else if (section.position() == length) {
                if (length >= MIN_BYTES && crc(length) == 0) {
                    sections.accept(section.slice(0, length - Integer.BYTES));
                }
                section.clear();
            }
        }
    }

    /** MPEG's, which the JDK's is not: it takes each byte's top bit first. Over a sound section it is 0. */
    private int crc(int length) {
        int crc = -1;
        for (int at = 0; at < length; at++) {
            crc ^= section.get(at) << 24;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                crc = crc << 1 ^ (crc >> 31 & CRC_POLYNOMIAL);
            }
        }
        return crc;
    }
}
