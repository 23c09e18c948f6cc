package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address.Ip;

/**
 * An IP packet of either version, past its header and any extensions of that.
 *
 * @param body as much of it as was captured
 * @param length of the body as it was sent
 * @param fragment null for a packet that is whole
 */
public record IpPacket(
        Ip from,
        Ip to,
        int protocol,
        int ttl,
        ByteBuffer body,
        int length,
        @Nullable Fragment fragment) {
    public static final int IGMP = 2;
    public static final int UDP = 17;
    public static final int ICMPV6 = 58;

    /** Which datagram this is a part of, and where in it. */
    public record Fragment(int id, int offset, boolean isLast) {
        static @Nullable Fragment unlessWhole(int id, int offset, boolean isLast) {
            return offset == 0 && isLast ? null : new Fragment(id, offset, isLast);
        }
    }

    /**
     * Null unless the bytes start with an IP header. Checksums are not checked, since a network card fills them in
     * after the capture is taken.
     */
    public static @Nullable IpPacket read(ByteBuffer bytes) {
        return switch (bytes.limit() == 0 ? 0 : bytes.get(0) >> 4) {
            case 4 -> Ipv4.read(bytes);
            case 6 -> Ipv6.read(bytes);
            default -> null;
        };
    }

    /** With a header, as a whole packet. */
    public byte[] write() {
        return from.isV6() ? Ipv6.write(this) : Ipv4.write(this);
    }

    /** The most that the body of a whole packet between these addresses can be. */
    int maxLength() {
        return from.isV6() ? 0xFFFF : 0xFFFF - Ipv4.HEADER_BYTES;
    }

    /** The Internet checksum (RFC 1071) of these bytes, and of further words with this sum. */
    static char checksum(ByteBuffer bytes, long others) {
        long sum = others;
        for (int at = 0; at < bytes.limit(); at += 2) {
            sum += at + 1 < bytes.limit() ? bytes.getChar(at) : (bytes.get(at) & 0xFF) << 8;
        }
        while (sum > 0xFFFF) {
            sum = (sum & 0xFFFF) + (sum >> 16);
        }
        return (char) ~sum;
    }
}
