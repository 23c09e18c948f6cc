package squash.net.sniffer.capture;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.wire.message.Address;

/** Captures made byte by byte from the formats' specifications, with none of the code under test. */
public final class CaptureBytes {
    public static final Address FROM = new Address(0x0A4D0001, 40_000);
    public static final Address TO = new Address(0xEFFF4D01, 9000);
    static final String MACS = "01005e7f4d01 020000000001";
    static final long SECONDS = 1_700_000_000;

    private CaptureBytes() {}

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    static byte[] join(byte[]... parts) {
        var all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    /** From FROM to TO, with a TTL of 7. */
    static byte[] ip(int protocol, byte[] body) {
        return join(
                hex("4500 %04x 0000 4000 07 %02x 0000 0a4d0001 efff4d01".formatted(20 + body.length, protocol)), body);
    }

    static byte[] udp(String text) {
        return ip(
                17,
                join(
                        hex("9c40 2328 %04x 0000".formatted(8 + text.length())),
                        text.getBytes(StandardCharsets.US_ASCII)));
    }

    /** Every frame is stamped a quarter of a second after SECONDS. */
    static byte[] pcap(ByteOrder order, boolean nanos, int linkType, byte[]... frames) {
        byte[] file = ByteBuffer.allocate(24)
                .order(order)
                .putInt(nanos ? 0xA1B23C4D : 0xA1B2C3D4)
                .putShort((short) 2)
                .putShort((short) 4)
                .putLong(0)
                .putInt(65535)
                .putInt(linkType)
                .array();
        for (byte[] frame : frames) {
            file = join(
                    file,
                    words(order, (int) SECONDS, nanos ? 250_000_000 : 250_000, frame.length, frame.length),
                    frame);
        }
        return file;
    }

    static byte[] pcap(byte[]... packets) {
        return pcap(ByteOrder.LITTLE_ENDIAN, false, 101, packets);
    }

    static byte[] section(ByteOrder order) {
        return block(order, 0x0A0D0D0A, join(words(order, 0x1A2B3C4D), halves(order, 1, 0), words(order, -1, -1)));
    }

    /** {@code resolution} is the option's byte: a negative power of ten, or with its top bit of two. */
    static byte[] device(ByteOrder order, int linkType, String fourLetters, int resolution) {
        return block(
                order,
                1,
                join(
                        halves(order, linkType, 0),
                        words(order, 0),
                        halves(order, 2, 4),
                        fourLetters.getBytes(StandardCharsets.US_ASCII),
                        halves(order, 9, 1),
                        new byte[] {(byte) resolution, 0, 0, 0},
                        words(order, 0)));
    }

    static byte[] packet(ByteOrder order, int device, long ticks, byte[] frame) {
        return block(
                order,
                6,
                join(words(order, device, (int) (ticks >> 32), (int) ticks, frame.length, frame.length), frame));
    }

    static byte[] block(ByteOrder order, int type, byte[] body) {
        byte[] padded = Arrays.copyOf(body, (body.length + 3) / 4 * 4);
        return join(words(order, type, 12 + padded.length), padded, words(order, 12 + padded.length));
    }

    static byte[] words(ByteOrder order, int... values) {
        var bytes = ByteBuffer.allocate(4 * values.length).order(order);
        IntStream.of(values).forEach(bytes::putInt);
        return bytes.array();
    }

    private static byte[] halves(ByteOrder order, int first, int second) {
        return ByteBuffer.allocate(4)
                .order(order)
                .putShort((short) first)
                .putShort((short) second)
                .array();
    }

    static CaptureReader open(byte[] file) throws IOException {
        return CaptureReader.of(new ByteArrayInputStream(file));
    }

    static List<CapturedPacket> drain(PacketSource traffic) throws IOException {
        var all = new ArrayList<CapturedPacket>();
        for (CapturedPacket next; (next = traffic.next()) != null; ) {
            all.add(next);
        }
        return all;
    }

    static List<CapturedPacket> read(byte[] file) throws IOException {
        return drain(open(file));
    }

    static String text(CapturedPacket captured) {
        return new String(captured.payload(), StandardCharsets.US_ASCII);
    }
}
