package squash.net.capture;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;

/** The IP and UDP headers, read and written. */
final class Ipv4 {
    private static final int HEADER_BYTES = 20;
    private static final int UDP_HEADER_BYTES = 8;
    private static final int IGMP = 2;
    private static final int UDP = 17;
    private static final int FRAGMENT_OFFSET = 0x1FFF;

    private Ipv4() {}

    /**
     * Null unless the frame holds UDP or IGMP at this offset. Checksums are not checked, since a network card
     * fills them in after the capture is taken.
     */
    static @Nullable Sighting read(Frame frame, int offset) {
        if (offset < 0 || frame.bytes().limit() - offset < HEADER_BYTES) {
            return null;
        }
        ByteBuffer packet = frame.bytes().slice(offset, frame.bytes().limit() - offset);
        int start = 4 * (packet.get(0) & 0xF);
        int end = Math.min(packet.limit(), packet.getChar(2));
        if (packet.get(0) >> 4 != 4 || start < HEADER_BYTES || (packet.getChar(6) & FRAGMENT_OFFSET) != 0) {
            return null;
        }
        int from = packet.getInt(12);
        int to = packet.getInt(16);
        if (packet.get(9) == IGMP && end - start >= Igmp.MIN_BYTES) {
            var igmp = new Igmp(
                    frame.micros(), frame.via(), new Address(from, 0), new Address(to, 0), copy(packet, start, end));
            return igmp.statements().isEmpty() ? null : igmp;
        }
        if (packet.get(9) != UDP || end - start < UDP_HEADER_BYTES || packet.getChar(start + 4) < UDP_HEADER_BYTES) {
            return null;
        }
        int length = packet.getChar(start + 4);
        return new Udp(
                frame.micros(),
                frame.via(),
                new Address(from, packet.getChar(start)),
                new Address(to, packet.getChar(start + 2)),
                copy(packet, start + UDP_HEADER_BYTES, Math.min(end, start + length)),
                length - UDP_HEADER_BYTES,
                packet.get(8) & 0xFF);
    }

    private static byte[] copy(ByteBuffer packet, int start, int end) {
        byte[] bytes = new byte[end - start];
        packet.get(start, bytes);
        return bytes;
    }

    /** A TTL that is not known is written as 1, and the UDP checksum as 0, which means none. */
    static byte[] write(Sighting sighting) {
        if (sighting instanceof Igmp igmp) {
            int length = igmp.payload().length;
            return header(IGMP, igmp.from(), igmp.to(), 1, length, length)
                    .put(igmp.payload())
                    .array();
        }
        var udp = (Udp) sighting;
        int length = UDP_HEADER_BYTES + udp.length();
        return header(
                        UDP,
                        udp.from(),
                        udp.to(),
                        Math.max(1, udp.ttl()),
                        length,
                        UDP_HEADER_BYTES + udp.payload().length)
                .putChar((char) udp.from().port())
                .putChar((char) udp.to().port())
                .putChar((char) length)
                .putChar((char) 0)
                .put(udp.payload())
                .array();
    }

    private static ByteBuffer header(int protocol, Address from, Address to, int ttl, int sentBytes, int keptBytes) {
        var packet = ByteBuffer.allocate(HEADER_BYTES + keptBytes)
                .putChar((char) 0x4500)
                .putChar((char) Math.min(0xFFFF, HEADER_BYTES + sentBytes))
                .putInt(0)
                .put((byte) ttl)
                .put((byte) protocol)
                .putChar((char) 0)
                .putInt(from.ip())
                .putInt(to.ip());
        int sum = 0;
        for (int at = 0; at < HEADER_BYTES; at += 2) {
            sum += packet.getChar(at);
        }
        sum = (sum & 0xFFFF) + (sum >> 16);
        return packet.putChar(10, (char) ~(sum + (sum >> 16)));
    }
}
