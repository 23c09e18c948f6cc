package squash.net.sniffer.capture;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.ip.IpPacket;
import squash.net.wire.message.Address;

/** Between sightings and the IP packets that carry them. */
final class Sightings {
    private static final int UDP_HEADER_BYTES = 8;

    private Sightings() {}

    /** Null unless the packet, which is no fragment, holds UDP, IGMP or MLD. */
    static @Nullable Sighting of(IpPacket packet, long micros, String via) {
        if (packet.protocol() == IpPacket.UDP) {
            return udp(packet, micros, via);
        }
        boolean isV6 = packet.from().isV6();
        if (packet.protocol() != (isV6 ? IpPacket.ICMPV6 : IpPacket.IGMP)) {
            return null;
        }
        var from = new Address(packet.from(), 0);
        var to = new Address(packet.to(), 0);
        byte[] message = copy(packet.body(), 0, packet.body().limit());
        Sighting sighting = new MembershipMessage(micros, via, from, to, message);
        return Objects.requireNonNull(sighting.membership()).claims().isEmpty() ? null : sighting;
    }

    private static @Nullable Sighting udp(IpPacket packet, long micros, String via) {
        ByteBuffer body = packet.body();
        if (body.limit() < UDP_HEADER_BYTES || body.getChar(4) < UDP_HEADER_BYTES) {
            return null;
        }
        return new Udp(
                micros,
                via,
                new Address(packet.from(), body.getChar(0)),
                new Address(packet.to(), body.getChar(2)),
                copy(body, UDP_HEADER_BYTES, Math.min(body.limit(), body.getChar(4))),
                body.getChar(4) - UDP_HEADER_BYTES,
                packet.ttl());
    }

    private static byte[] copy(ByteBuffer body, int start, int end) {
        byte[] bytes = new byte[end - start];
        body.get(start, bytes);
        return bytes;
    }

    /** A TTL that is not known becomes 1, and UDP's checksum is 0, which means none. */
    static IpPacket packetOf(Sighting sighting) {
        Address from = sighting.from();
        Address to = sighting.to();
        if (sighting instanceof MembershipMessage message) {
            int protocol = message.isMld() ? IpPacket.ICMPV6 : IpPacket.IGMP;
            return new IpPacket(
                    from.host(), to.host(), protocol, 1, ByteBuffer.wrap(sighting.payload()), sighting.length(), null);
        }
        int length = UDP_HEADER_BYTES + sighting.length();
        ByteBuffer body = ByteBuffer.allocate(UDP_HEADER_BYTES + sighting.payload().length)
                .putChar((char) from.port())
                .putChar((char) to.port())
                .putChar((char) length)
                .putChar((char) 0)
                .put(sighting.payload())
                .flip();
        return new IpPacket(from.host(), to.host(), IpPacket.UDP, Math.max(1, sighting.ttl()), body, length, null);
    }
}
