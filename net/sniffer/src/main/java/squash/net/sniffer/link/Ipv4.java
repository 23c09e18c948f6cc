package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address.Ip;

/** The IPv4 header, read and written. */
final class Ipv4 {
    static final int HEADER_BYTES = 20;

    private static final int MORE_FRAGMENTS = 0x2000;
    private static final int FRAGMENT_OFFSET = 0x1FFF;

    private Ipv4() {}

    static @Nullable IpPacket read(ByteBuffer packet) {
        int start = 4 * (packet.get(0) & 0xF);
        // A card that cuts large packets up itself is given them with a length of 0.
        int total = packet.getChar(2) == 0 ? packet.limit() : packet.getChar(2);
        if (start < HEADER_BYTES || start > packet.limit() || start > total) {
            return null;
        }
        int length = total - start;
        int flags = packet.getChar(6);
        return new IpPacket(
                Ip.ofV4(packet.getInt(12)),
                Ip.ofV4(packet.getInt(16)),
                packet.get(9) & 0xFF,
                packet.get(8) & 0xFF,
                packet.slice(start, Math.min(length, packet.limit() - start)),
                length,
                IpPacket.Fragment.unlessWhole(
                        packet.getChar(4), 8 * (flags & FRAGMENT_OFFSET), (flags & MORE_FRAGMENTS) == 0));
    }

    static byte[] write(IpPacket packet) {
        var bytes = ByteBuffer.allocate(HEADER_BYTES + packet.body().limit())
                .putChar((char) 0x4500)
                .putChar((char) Math.min(0xFFFF, HEADER_BYTES + packet.length()))
                .putInt(0)
                .put((byte) packet.ttl())
                .put((byte) packet.protocol())
                .putChar((char) 0)
                .putInt(packet.from().v4())
                .putInt(packet.to().v4())
                .put(packet.body().duplicate());
        return bytes.putChar(10, IpPacket.checksum(bytes.slice(0, HEADER_BYTES), 0))
                .array();
    }
}
