package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import squash.net.sniffer.link.Layer.Kind;

/**
 * Takes one header off a frame at a time. Each gives what comes next, or nothing if that can hold no IP, as ARP cannot.
 * A header that is too short gives an {@link IndexOutOfBoundsException}.
 */
final class LinkLayer {
    static final int COOKED_V2 = 276;

    /** The BSDs agree on the number of IPv4's family, and each has its own for IPv6. */
    private static final Set<Integer> IP_FAMILIES = Set.of(2, 24, 28, 30);

    /** Below it, Ethernet's type is a length. */
    private static final int FIRST_ETHER_TYPE = 0x0600;

    private static final int VLAN_TAG_BYTES = 4;
    private static final int NFLOG_PAYLOAD = 9;

    private LinkLayer() {}

    /** By the number that capture files give the link. */
    static List<Layer> first(int linkType, ByteBuffer frame) {
        return switch (linkType) {
            case Frame.RAW_IP, 12, 14, 228, 229 -> Layer.at(Kind.IP, frame, 0);
            case 1 -> Layer.at(Kind.ETHERNET, frame, 0);
            case 0, 108 -> isIp(frame.getInt(0)) ? Layer.at(Kind.IP, frame, 4) : List.of();
            case 9, 50 -> Layer.at(Kind.PPP, frame, 0);
            case 51 -> Layer.at(Kind.PPPOE, frame, 0);
            case 104 -> ofEtherType(frame.getChar(2), frame, 4); // Cisco's HDLC
            case 113 -> ofEtherType(frame.getChar(14), frame, 16); // Linux cooked
            case COOKED_V2 -> ofEtherType(frame.getChar(0), frame, 20);
            case 239 -> nflog(frame);
            case 105 -> Layer.at(Kind.WIFI, frame, 0);
            case 119 -> Layer.at(Kind.WIFI, frame, Integer.reverseBytes(frame.getInt(4))); // Prism
            case 163 -> Layer.at(Kind.WIFI, frame, frame.getInt(4)); // AVS
            case 127 -> Wifi.afterRadiotap(frame);
            case 192 -> ppi(frame);
            default -> throw new UnreadableFrame("the sniffer does not read link type " + linkType);
        };
    }

    /** Of any but IP, which {@link Tunnels} opens. */
    static List<Layer> next(Layer layer) {
        ByteBuffer bytes = layer.bytes();
        return switch (layer.kind()) {
            case ETHERNET -> ofEtherType(bytes.getChar(12), bytes, 14);
            case LLC -> isSnap(bytes, 0) ? ofEtherType(bytes.getChar(6), bytes, 8) : List.of();
            case MPLS -> afterLabels(bytes);
            case PPP -> ppp(bytes);
            case PPPOE -> Layer.at(Kind.PPP, bytes, 6);
            case WIFI -> Wifi.open(bytes);
            case IP -> throw new IllegalArgumentException("IP is no link layer");
        };
    }

    static List<Layer> ofEtherType(int firstType, ByteBuffer bytes, int firstStart) {
        int type = firstType;
        int start = firstStart;
        for (; type == 0x8100 || type == 0x88A8 || type == 0x9100; start += VLAN_TAG_BYTES) {
            type = bytes.getChar(start + 2);
        }
        return switch (type) {
            case 0x0800, 0x86DD -> Layer.at(Kind.IP, bytes, start);
            case 0x8864 -> Layer.at(Kind.PPPOE, bytes, start);
            case 0x8847, 0x8848 -> Layer.at(Kind.MPLS, bytes, start);
            case 0x880B -> Layer.at(Kind.PPP, bytes, start);
            case 0x6558 -> Layer.at(Kind.ETHERNET, bytes, start); // bridged
            case 0x88E7 -> Layer.at(Kind.ETHERNET, bytes, start + 4); // a provider's backbone
            case 0x88E5 -> throw new UnreadableFrame("MACsec protects them");
            // ARP and its reverse, wake-on-LAN, flow control, LACP, PPPoE's discovery, 802.1X, HomePlug, LLDP, PTP
            // and loop tests.
            case 0x0806, 0x8035, 0x0842, 0x8808, 0x8809, 0x8863, 0x888E, 0x88E1, 0x88CC, 0x88F7, 0x9000 -> List.of();
            default -> {
                if (type >= FIRST_ETHER_TYPE) {
                    throw new UnreadableFrame("the sniffer does not read EtherType 0x"
                            + HexFormat.of().toHexDigits((short) type));
                }
                yield Layer.at(Kind.LLC, bytes, start);
            }
        };
    }

    /** Whether an LLC header that is followed by an EtherType starts here. */
    static boolean isSnap(ByteBuffer bytes, int at) {
        return bytes.getInt(at) == 0xAAAA0300 && (bytes.getChar(at + 4) == 0 || bytes.getChar(at + 4) == 0xF8);
    }

    /** The family is in the byte order of the machine that captured. */
    private static boolean isIp(int family) {
        return IP_FAMILIES.contains(family) || IP_FAMILIES.contains(Integer.reverseBytes(family));
    }

    /** Labels do not say what they carry: IP, or a pseudowire's Ethernet, with or without a control word of zeros. */
    private static List<Layer> afterLabels(ByteBuffer bytes) {
        int start = 4;
        while ((bytes.get(start - 2) & 1) == 0) {
            start += 4;
        }
        int version = bytes.get(start) >> 4;
        return version == 4 || version == 6
                ? Layer.at(Kind.IP, bytes, start)
                : Layer.at(Kind.ETHERNET, bytes, start + (bytes.getChar(start) == 0 ? 4 : 0));
    }

    /** The address and control bytes may be left out, and so may a protocol's first byte if it is 0. */
    private static List<Layer> ppp(ByteBuffer bytes) {
        int at = bytes.getChar(0) == 0xFF03 ? 2 : 0;
        boolean isShort = (bytes.get(at) & 1) == 1;
        int start = at + (isShort ? 1 : 2);
        return switch (isShort ? bytes.get(at) & 0xFF : bytes.getChar(at)) {
            case 0x21, 0x57 -> Layer.at(Kind.IP, bytes, start);
            case 0x281, 0x283 -> Layer.at(Kind.MPLS, bytes, start);
            case 0xFD -> throw new UnreadableFrame("PPP has compressed or encrypted them");
            default -> List.of();
        };
    }

    /** A firewall's log: fields with a length and a type, in the byte order of the machine that captured. */
    private static List<Layer> nflog(ByteBuffer frame) {
        ByteBuffer fields = frame.duplicate().order(frame.get(6) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int at = 4;
        while (fields.getChar(at + 2) != NFLOG_PAYLOAD) {
            at += Math.max(4, fields.getChar(at) + 3 & ~3);
        }
        return Layer.at(Kind.IP, frame, at + 4);
    }

    /** Per-packet information, which names the link that follows it. */
    private static List<Layer> ppi(ByteBuffer frame) {
        int linkType = Integer.reverseBytes(frame.getInt(4));
        ByteBuffer rest = Layer.from(frame, Character.reverseBytes(frame.getChar(2)));
        return linkType == 192 ? List.of() : first(linkType, rest);
    }
}
