package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.util.List;
import squash.net.sniffer.link.Layer.Kind;

/** What mirror ports, overlays and routers wrap a packet in. Each gives nothing for a packet that is not its own. */
final class Tunnels {
    private static final int IP_IN_IP = 4;
    private static final int IPV6_IN_IP = 41;
    private static final int GRE = 47;
    private static final int ESP = 50;
    private static final int ETHER_IP = 97;
    private static final int MPLS_IN_IP = 137;
    private static final int UDP_HEADER_BYTES = 8;

    private Tunnels() {}

    static boolean isTunnel(int protocol) {
        return protocol == IP_IN_IP
                || protocol == IPV6_IN_IP
                || protocol == GRE
                || protocol == ETHER_IP
                || protocol == MPLS_IN_IP;
    }

    /** Of a packet that is not UDP. */
    static List<Layer> inIp(IpPacket packet) {
        ByteBuffer body = packet.body();
        return switch (packet.protocol()) {
            case IP_IN_IP, IPV6_IN_IP -> Layer.at(Kind.IP, body, 0);
            case GRE -> gre(body);
            case ETHER_IP -> Layer.at(Kind.ETHERNET, body, 2);
            case MPLS_IN_IP -> Layer.at(Kind.MPLS, body, 0);
            case ESP -> throw new UnreadableFrame("IPsec has encrypted them");
            default -> List.of();
        };
    }

    /** Its flags tell of a checksum, a key, a sequence number and, in PPTP, an acknowledgement. */
    private static List<Layer> gre(ByteBuffer body) {
        int flags = body.getChar(0);
        int start = 4 + 4 * Integer.bitCount(flags & 0xB080);
        return switch (body.getChar(2)) {
            // ERSPAN's type I has no header, and is told from type II by having no sequence number.
            case 0x88BE -> Layer.at(Kind.ETHERNET, body, start + ((flags & 0x1000) == 0 ? 0 : 8));
            case 0x22EB -> erspan3(Layer.from(body, start));
            case 0x6400 -> Layer.at(Kind.ETHERNET, body, start); // MikroTik's EoIP
            case 0 -> List.of(); // a keep-alive
            case 0x880B ->
                (flags & 0x1081) == 0x81 ? List.of() : Layer.at(Kind.PPP, body, start); // PPTP may only acknowledge
            default -> LinkLayer.ofEtherType(body.getChar(2), body, start);
        };
    }

    /** Its header's last two bytes say whether it holds a frame or bare IP, and whether 8 more bytes come first. */
    private static List<Layer> erspan3(ByteBuffer body) {
        int last = body.getChar(10);
        return Layer.at((last >> 10 & 0x1F) == 2 ? Kind.IP : Kind.ETHERNET, body, (last & 1) == 0 ? 12 : 20);
    }

    /** Only a port suggests these, and any program may use any port. So what does not fit is a plain datagram. */
    static List<Layer> inUdp(ByteBuffer udp) {
        try {
            List<Layer> inner = onPort(udp.getChar(2), udp);
            return inner.isEmpty() ? onPort(udp.getChar(0), udp) : inner;
        } catch (IndexOutOfBoundsException | UnreadableFrame noTunnel) {
            return List.of();
        }
    }

    private static List<Layer> onPort(int port, ByteBuffer udp) {
        return switch (port) {
            case 4789, 8472 -> vxlan(Layer.from(udp, UDP_HEADER_BYTES));
            case 6081 -> geneve(Layer.from(udp, UDP_HEADER_BYTES));
            case 37_008 -> tzsp(Layer.from(udp, UDP_HEADER_BYTES));
            case 2152 -> gtp(Layer.from(udp, UDP_HEADER_BYTES));
            case 1701 -> l2tp(Layer.from(udp, UDP_HEADER_BYTES));
            case 5247 -> capwap(Layer.from(udp, UDP_HEADER_BYTES));
            case 2268 ->
                udp.getChar(UDP_HEADER_BYTES) == 0x0600
                        ? Layer.at(Kind.IP, udp, UDP_HEADER_BYTES + 2)
                        : List.of(); // AMT's data
            default -> List.of();
        };
    }

    private static List<Layer> vxlan(ByteBuffer payload) {
        return (payload.get(0) & 0x7F) == 0x08 && payload.get(7) == 0 ? Layer.at(Kind.ETHERNET, payload, 8) : List.of();
    }

    private static List<Layer> geneve(ByteBuffer payload) {
        int optionWords = payload.get(0);
        return optionWords >> 6 == 0 && payload.get(7) == 0
                ? LinkLayer.ofEtherType(payload.getChar(2), payload, 8 + 4 * optionWords)
                : List.of();
    }

    /**
     * What MikroTik's routers stream to a sniffer. Tags come first: 0 is padding, 1 the end, and others have a length.
     */
    private static List<Layer> tzsp(ByteBuffer payload) {
        int link = payload.getChar(2);
        if (payload.getChar(0) >> 1 != 0x80 || (link != 1 && link != 18)) {
            return List.of();
        }
        int at = 4;
        while (payload.get(at) != 1) {
            at += payload.get(at) == 0 ? 1 : 2 + (payload.get(at + 1) & 0xFF);
        }
        return Layer.at(link == 1 ? Kind.ETHERNET : Kind.WIFI, payload, at + 1);
    }

    /** A mobile network's. Each extension has its length in words first, and the type of the next one last. */
    private static List<Layer> gtp(ByteBuffer payload) {
        int flags = payload.get(0);
        if ((flags & 0xF8) != 0x30 || payload.get(1) != (byte) 0xFF) {
            return List.of();
        }
        int start = (flags & 7) == 0 ? 8 : 12;
        while ((flags & 4) != 0 && payload.get(start - 1) != 0) {
            start += 4 * Math.max(1, payload.get(start) & 0xFF);
        }
        return Layer.at(Kind.IP, payload, start);
    }

    /** The data of version 2, whose flags tell of a length, two sequence numbers and an offset. */
    private static List<Layer> l2tp(ByteBuffer payload) {
        int flags = payload.getChar(0);
        int start = 6 + ((flags & 0x4000) == 0 ? 0 : 2) + ((flags & 0x0800) == 0 ? 0 : 4);
        return (flags & 0x800F) == 2
                ? Layer.at(Kind.PPP, payload, start + ((flags & 0x0200) == 0 ? 0 : 2 + payload.getChar(start)))
                : List.of();
    }

    /** From an access point to its controller, unless it is encrypted, a fragment or a keep-alive. */
    private static List<Layer> capwap(ByteBuffer payload) {
        int first = payload.getInt(0);
        int headerWords = first >> 19;
        return headerWords >= 2 && headerWords < 32 && (first & 0x88) == 0
                ? Layer.at((first & 0x100) == 0 ? Kind.ETHERNET : Kind.WIFI, payload, 4 * headerWords)
                : List.of();
    }
}
