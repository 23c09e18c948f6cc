package squash.launcher.sniffer;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** A transport stream that a test puts together, from H.222.0 and EN 300 468, with none of the code under test. */
final class TsBuilder {
    private final Map<Integer, Integer> counters = new HashMap<>();
    private int serial;

    /** The next packet of this PID, with a payload like no other. */
    byte[] packet(int pid) {
        return packet(pid, counters.merge(pid, 1, Integer::sum), "%08x".formatted(++serial));
    }

    /** The PID may have the flags that share its two bytes. */
    static byte[] packet(int pid, int counter, String payload) {
        byte[] packet = new byte[188];
        Arrays.fill(packet, (byte) 0xFF);
        return ByteBuffer.wrap(packet)
                .put(Link.join("47 %04x 1%x".formatted(pid, counter % 16) + payload, new byte[0]))
                .array();
    }

    byte[] clock(int pid, double seconds, boolean announcesAJump) {
        byte[] packet = packet(pid);
        packet[3] |= 0x20;
        return ByteBuffer.wrap(packet)
                .putChar(4, (char) (announcesAJump ? 0x0790 : 0x0710))
                .putLong(6, Math.round(seconds * 90_000) << 31)
                .array();
    }

    /** A table of one section, in as many packets as it needs. */
    List<byte[]> table(int pid, int table, int extension, String body) {
        int length = 9 + body.replace(" ", "").length() / 2;
        byte[] section = Link.join("%02x b%03x %04x c1 00 00".formatted(table, length, extension) + body, new byte[0]);
        var crc = new CRC32();
        // MPEG's checksum is zip's with every bit in the opposite order, and with no inversion at the end.
        for (byte one : section) {
            crc.update(Integer.reverse(one) >>> 24);
        }
        String hex =
                "00" + HexFormat.of().formatHex(section) + "%08x".formatted(Integer.reverse(~(int) crc.getValue()));
        return IntStream.iterate(0, at -> at < hex.length(), at -> at + 368)
                .mapToObj(at -> packet(
                        at == 0 ? 0x4000 | pid : pid,
                        counters.merge(pid, 1, Integer::sum),
                        hex.substring(at, Math.min(hex.length(), at + 368))))
                .toList();
    }

    /** An entry of an SDT. The name is in hex, with any byte that chooses its character set. */
    static String service(int number, String name) {
        int length = name.replace(" ", "").length() / 2;
        return "%04x fc 8%03x 48 %02x 01 02 5456 %02x".formatted(number, 7 + length, 5 + length, length) + name;
    }

    static byte[] datagram(List<byte[]> packets) {
        var all = new ByteArrayOutputStream();
        packets.forEach(all::writeBytes);
        return all.toByteArray();
    }
}
