package squash.launcher.sniffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import squash.net.sniffer.capture.CapturedPacket;

/** Links and tunnels, made byte by byte from their specifications with none of the code under test. */
enum Link {
    RAW(101, ip -> ip),
    ETHERNET(1, Link::ethernet),
    TWO_VLANS(1, ip -> join(Link.MACS + "88a8 0005 8100 0006 0800", ip)),
    SNAP(1, ip -> join(Link.MACS + "%04x".formatted(Math.min(1500, 8 + ip.length)) + Link.LLC, ip)),
    PPPOE(1, ip -> join(Link.MACS + "8100 0007 8864 1100 0001 %04x 0021".formatted(2 + ip.length), ip)),
    PPP(9, ip -> join("ff03 0021", ip)),
    CISCO_HDLC(104, ip -> join("0f00 0800", ip)),
    MPLS(1, ip -> join(Link.MACS + "8847 00010040 00011140", ip)),
    PSEUDOWIRE(1, ip -> join(Link.MACS + "8847 00011140 00000000", ethernet(ip))),
    COOKED(276, ip -> join("0800 0000 00000002 0001 02 06 0200000000010000", ip)),
    NFLOG(
            239,
            ip -> join(
                    "02000000 0800 0100 08000100 %04x 0900"
                            .formatted((int) Character.reverseBytes((char) (4 + ip.length))),
                    ip)),
    WIFI(105, Link::wifi),
    RADIOTAP(127, ip -> join("0000 1100 03000000 0102030405060708 00", wifi(ip))),
    WIFI_AGGREGATE(
            105,
            ip -> join(
                    "8802" + Link.WIFI_HEADER + "8000" + Link.MACS + "%04x".formatted(8 + ip.length) + Link.LLC, ip)),
    PPI(192, ip -> join("0000 0800 69000000", wifi(ip))),
    IP_IN_IP(101, ip -> outer(4, ip)),
    GRE(101, ip -> outer(47, join("2000 0800 00000007", ip))),
    GRE_BRIDGE(101, ip -> outer(47, join("0000 6558", ethernet(ip)))),
    ERSPAN_1(101, ip -> outer(47, join("0000 88be", ethernet(ip)))),
    ERSPAN_2(101, ip -> outer(47, join("1000 88be 00000001 10000001 00000000", ethernet(ip)))),
    ERSPAN_3(101, ip -> outer(47, join("1000 22eb 00000001 20000001 00000000 00008000", ethernet(ip)))),
    ETHER_IP(101, ip -> outer(97, join("3000", ethernet(ip)))),
    VXLAN(101, ip -> udp(4789, join("08000000 00000100", ethernet(ip)))),
    GENEVE(101, ip -> udp(6081, join("0100 6558 00000100 ffff0100", ethernet(ip)))),
    TZSP(101, ip -> udp(37_008, join("0100 0001 00 0a01c0 01", ethernet(ip)))),
    GTP(101, ip -> udp(2152, join("34ff %04x 00000001 00000085 01000900".formatted(8 + ip.length), ip))),
    L2TP(101, ip -> udp(1701, join("0002 0001 0001 ff03 0021", ip))),
    CAPWAP(101, ip -> udp(5247, join("00100200 00000000", ethernet(ip)))),
    AMT(101, ip -> udp(2268, join("0600", ip))),
    MIRRORED_OVERLAY(
            1,
            ip -> ethernet(outer(47, join("0000 88be", ethernet(udp(4789, join("08000000 00000100", ethernet(ip))))))));

    static final String MACS = "01005e010101 020000000001";
    static final String WIFI_HEADER = "0000 01005e010101 020000000009 020000000001 0000";

    private static final String LLC = "aaaa03 000000 0800";

    /** What a capture holds of one frame. */
    record Record(long micros, byte[] frame, int sentLength) {}

    final int type;

    @SuppressWarnings("ImmutableEnumChecker")
    private final UnaryOperator<byte[]> wrapper;

    Link(int type, UnaryOperator<byte[]> wrapper) {
        this.type = type;
        this.wrapper = wrapper;
    }

    byte[] frameOf(CapturedPacket datagram) {
        String header = "%04x %04x %04x 0000"
                .formatted(datagram.from().port(), datagram.to().port(), 8 + datagram.payload().length);
        return wrapper.apply(ip(datagram.from().ip(), datagram.to().ip(), 17, join(header, datagram.payload())));
    }

    byte[] pcap(List<CapturedPacket> datagrams, int snapLength) {
        return pcap(
                type,
                datagrams.stream()
                        .map(datagram -> {
                            byte[] frame = frameOf(datagram);
                            return new Record(
                                    datagram.micros(),
                                    Arrays.copyOf(frame, Math.min(snapLength, frame.length)),
                                    frame.length);
                        })
                        .toList());
    }

    static byte[] pcap(int linkType, List<Record> records) {
        var file = ByteBuffer.allocate(24
                        + records.stream()
                                .mapToInt(record -> 16 + record.frame.length)
                                .sum())
                .order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0xA1B2C3D4).putInt(0x40002).putLong(0).putInt(65_535).putInt(linkType);
        records.forEach(record -> file.putInt((int) (record.micros / 1_000_000))
                .putInt((int) (record.micros % 1_000_000))
                .putInt(record.frame.length)
                .putInt(record.sentLength)
                .put(record.frame));
        return file.array();
    }

    static byte[] join(String hex, byte[] rest) {
        byte[] head = HexFormat.of().parseHex(hex.replace(" ", ""));
        return ByteBuffer.allocate(head.length + rest.length)
                .put(head)
                .put(rest)
                .array();
    }

    static byte[] outer(int protocol, byte[] body) {
        return ip(0x0A4D0008, 0x0A4D0009, protocol, body);
    }

    static byte[] udp(int port, byte[] payload) {
        return outer(17, join("c350 %04x %04x 0000".formatted(port, 8 + payload.length), payload));
    }

    private static byte[] ip(int from, int to, int protocol, byte[] body) {
        return join("4500 %04x 0000 0000 08 %02x 0000 %08x %08x".formatted(20 + body.length, protocol, from, to), body);
    }

    private static byte[] ethernet(byte[] ip) {
        return join(MACS + "0800", ip);
    }

    private static byte[] wifi(byte[] ip) {
        return join("8802" + WIFI_HEADER + "0000" + LLC, ip);
    }
}
