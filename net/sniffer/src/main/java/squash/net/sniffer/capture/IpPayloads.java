package squash.net.sniffer.capture;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.link.IpPacket;
import squash.net.wire.message.Address;

/** Between packets and the IP packets that carry them. */
final class IpPayloads {
    private static final int UDP_HEADER_BYTES = 8;

    private IpPayloads() {}

    /**
     * Null unless the packet, which is no fragment, holds UDP, IGMP or MLD. Where UDP's header is not whole, it throws
     * an {@link IndexOutOfBoundsException}.
     */
    static @Nullable CapturedPacket of(IpPacket packet, long micros, String via) {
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
        CapturedPacket captured = new MembershipMessage(micros, via, from, to, message);
        return Objects.requireNonNull(captured.membership()).claims().isEmpty() ? null : captured;
    }

    private static Udp udp(IpPacket packet, long micros, String via) {
        ByteBuffer body = packet.body();
        if (body.limit() < UDP_HEADER_BYTES || body.getChar(4) < UDP_HEADER_BYTES) {
            throw new IndexOutOfBoundsException();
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
    static IpPacket packetOf(CapturedPacket captured) {
        Address from = captured.from();
        Address to = captured.to();
        if (captured instanceof MembershipMessage message) {
            int protocol = message.isMld() ? IpPacket.ICMPV6 : IpPacket.IGMP;
            return new IpPacket(
                    from.host(), to.host(), protocol, 1, ByteBuffer.wrap(captured.payload()), captured.length(), null);
        }
        int length = UDP_HEADER_BYTES + captured.length();
        ByteBuffer body = ByteBuffer.allocate(UDP_HEADER_BYTES + captured.payload().length)
                .putChar((char) from.port())
                .putChar((char) to.port())
                .putChar((char) length)
                .putChar((char) 0)
                .put(captured.payload())
                .flip();
        return new IpPacket(from.host(), to.host(), IpPacket.UDP, Math.max(1, captured.ttl()), body, length, null);
    }
}
