package squash.net.sniffer.decoders;

import java.nio.ByteBuffer;

/**
 * The header of one of the 188-byte packets of an MPEG transport stream (ITU-T H.222.0).
 *
 * @param counter goes up by one, modulo 16, with each packet of its PID that has a payload
 * @param restarts whether the sender says that its counter or its clock jumps here
 * @param clockMicros the sender's clock (PCR), or {@link #NO_CLOCK}
 */
public record TsPacket(
        int pid,
        int counter,
        boolean hasPayload,
        boolean isScrambled,
        boolean isDamaged,
        boolean restarts,
        long clockMicros) {
    public static final int BYTES = 188;
    public static final int NULL_PID = 0x1FFF;
    public static final long NO_CLOCK = -1;

    static final byte SYNC = 0x47;

    private static final int CLOCK_FIELD_BYTES = 7;

    static TsPacket read(byte[] bytes, int at) {
        int control = bytes[at + 3] & 0xFF;
        int fieldBytes = (control & 0x20) == 0 ? 0 : bytes[at + 4] & 0xFF;
        int flags = fieldBytes == 0 ? 0 : bytes[at + 5];
        long clock = NO_CLOCK;
        if ((flags & 0x10) != 0 && fieldBytes >= CLOCK_FIELD_BYTES) {
            // The first 33 bits count at 90 kHz.
            clock = (ByteBuffer.wrap(bytes).getLong(at + 6) >>> 31) * 100 / 9;
        }
        return new TsPacket(
                (bytes[at + 1] & 0x1F) << 8 | (bytes[at + 2] & 0xFF),
                control & 0xF,
                (control & 0x10) != 0,
                (control & 0xC0) != 0,
                bytes[at + 1] < 0,
                flags < 0,
                clock);
    }
}
