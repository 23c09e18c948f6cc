package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address.Ip;

/** The IPv6 header and its extensions (RFC 8200), read and written. */
final class Ipv6 {
    private static final int HEADER_BYTES = 40;
    private static final int ADDRESSES_AT = 8;
    private static final int EXTENSION_BYTES = 8;
    private static final int HOP_BY_HOP = 0;
    private static final int ROUTING = 43;
    private static final int FRAGMENT = 44;
    private static final int DESTINATION_OPTIONS = 60;
    private static final int UDP_CHECKSUM_AT = 6;

    /** The extension that MLD must have: ICMPv6 comes next, a router alert, and padding. */
    private static final long ROUTER_ALERT = 0x3A00_0502_0000_0100L;

    private Ipv6() {}

    static @Nullable IpPacket read(ByteBuffer packet) {
        if (packet.limit() < HEADER_BYTES) {
            return null;
        }
        int end = HEADER_BYTES + packet.getChar(4);
        int kept = Math.min(end, packet.limit());
        int next = packet.get(6) & 0xFF;
        int at = HEADER_BYTES;
        IpPacket.Fragment fragment = null;
        while (fragment == null && isExtension(next) && at + EXTENSION_BYTES <= kept) {
            int size = EXTENSION_BYTES;
            if (next == FRAGMENT) {
                int place = packet.getChar(at + 2);
                fragment = IpPacket.Fragment.unlessWhole(packet.getInt(at + 4), place & ~7, (place & 1) == 0);
            } else {
                size += EXTENSION_BYTES * (packet.get(at + 1) & 0xFF);
            }
            next = packet.get(at) & 0xFF;
            at += size;
        }
        if (at > kept) {
            return null;
        }
        return new IpPacket(
                Ip.read(packet, ADDRESSES_AT, Ip.V6_BYTES),
                Ip.read(packet, ADDRESSES_AT + Ip.V6_BYTES, Ip.V6_BYTES),
                next,
                packet.get(7) & 0xFF,
                packet.slice(at, kept - at),
                end - at,
                fragment);
    }

    private static boolean isExtension(int next) {
        return next == HOP_BY_HOP || next == ROUTING || next == FRAGMENT || next == DESTINATION_OPTIONS;
    }

    /** It fills in UDP's checksum, which IPv6 does not let a sender leave out. */
    static byte[] write(IpPacket packet) {
        boolean alerts = packet.protocol() == IpPacket.ICMPV6 && packet.length() + EXTENSION_BYTES <= 0xFFFF;
        int start = HEADER_BYTES + (alerts ? EXTENSION_BYTES : 0);
        var bytes = ByteBuffer.allocate(start + packet.body().limit())
                .putInt(6 << 28)
                .putChar((char) (start - HEADER_BYTES + packet.length()))
                .put((byte) (alerts ? HOP_BY_HOP : packet.protocol()))
                .put((byte) packet.ttl())
                .put(packet.from().bytes())
                .put(packet.to().bytes());
        if (alerts) {
            bytes.putLong(ROUTER_ALERT);
        }
        bytes.put(packet.body().duplicate());
        if (packet.protocol() == IpPacket.UDP) {
            char sum = IpPacket.checksum(
                    bytes.slice(ADDRESSES_AT, bytes.limit() - ADDRESSES_AT), (long) packet.length() + IpPacket.UDP);
            bytes.putChar(start + UDP_CHECKSUM_AT, sum == 0 ? Character.MAX_VALUE : sum);
        }
        return bytes.array();
    }
}
