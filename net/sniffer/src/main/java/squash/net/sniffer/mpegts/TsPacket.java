package squash.net.sniffer.mpegts;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * One of the 188-byte packets of an MPEG transport stream (ITU-T H.222.0), as a view of the bytes that hold it.
 *
 * @param isBroken whether only its start came in place, because the datagram with its end did not come next
 */
@SuppressWarnings("ArrayRecordComponent")
public record TsPacket(byte[] bytes, int at, boolean isBroken) {
    public static final int NULL_PID = 0x1FFF;

    static final int BYTES = 188;
    static final int HEADER_BYTES = 4;
    static final byte SYNC = 0x47;

    private static final int CLOCK_FIELD_BYTES = 7;

    public int pid() {
        return (bytes[at + 1] & 0x1F) << 8 | (bytes[at + 2] & 0xFF);
    }

    /** It goes up by one, modulo 16, with each packet of its PID that has a payload. */
    public int counter() {
        return bytes[at + 3] & 0xF;
    }

    public boolean isScrambled() {
        return (bytes[at + 3] & 0xC0) != 0;
    }

    /** Whether it was marked as damaged on its way, as by a tuner, or has lost its sync byte. */
    public boolean isDamaged() {
        return bytes[at + 1] < 0 || !hasSync();
    }

    boolean hasSync() {
        return bytes[at] == SYNC;
    }

    /** Whether its counter means anything. */
    boolean isCounted() {
        return pid() != NULL_PID && !isDamaged() && (hasPayload() || announcesAJump());
    }

    boolean hasPayload() {
        return (bytes[at + 3] & 0x10) != 0;
    }

    /** Whether a table's section or a frame starts in it. */
    boolean startsAUnit() {
        return (bytes[at + 1] & 0x40) != 0;
    }

    /** Whether the sender says that its counter or its clock jumps here. */
    boolean announcesAJump() {
        return fieldBytes() > 0 && bytes[at + 5] < 0;
    }

    boolean hasClock() {
        return fieldBytes() >= CLOCK_FIELD_BYTES && (bytes[at + 5] & 0x10) != 0 && !isDamaged() && !isBroken;
    }

    /** The first 33 bits of the sender's clock (PCR), which count at 90 kHz. */
    long clockTicks() {
        return ByteBuffer.wrap(bytes).getLong(at + 6) >>> 31;
    }

    int payloadAt() {
        return Math.min(end(), at + HEADER_BYTES + ((bytes[at + 3] & 0x20) == 0 ? 0 : 1 + fieldBytes()));
    }

    int end() {
        return at + BYTES;
    }

    boolean hasThePayloadOf(TsPacket other) {
        return Arrays.equals(bytes, payloadAt(), end(), other.bytes, other.payloadAt(), other.end());
    }

    private int fieldBytes() {
        return (bytes[at + 3] & 0x20) == 0 ? 0 : bytes[at + 4] & 0xFF;
    }
}
