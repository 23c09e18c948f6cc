package squash.launcher.sniffer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.MembershipMessage;
import squash.sim.court.Size;
import squash.sim.rules.Round;
import squash.sim.rules.Setup;

/** Writes what {@code tools/fuzz} starts from into a folder: real datagrams, short captures, and groups. */
public final class FuzzSeeds {
    private FuzzSeeds() {}

    public static void main(String[] args) throws IOException {
        Path datagrams = Files.createDirectories(Path.of(args[0], "Datagram"));
        Path captures = Files.createDirectories(Path.of(args[0], "Capture"));
        Path replays = Files.createDirectories(Path.of(args[0], "Replay"));
        for (List<CapturedPacket> all : games()) {
            for (CapturedPacket captured : all) {
                byte[] bytes = captured.payload();
                Files.write(datagrams.resolve("seed-" + bytes[3] + "-" + bytes[4] + "-" + bytes.length), bytes);
            }
            for (int from = 0; from < all.size() - 40; from += all.size() / 6) {
                String name = "seed-" + all.size() + "-" + from + ".pcap";
                var igmp = new MembershipMessage(
                        CaptureBuilder.START_MICROS,
                        "",
                        CaptureBuilder.host(1),
                        CaptureBuilder.GROUP,
                        HexFormat.of().parseHex("220000000000000104000000efff4d01"));
                Files.write(
                        captures.resolve(name),
                        CaptureBuilder.of(all.subList(from, from + 2)).add(igmp).pcap());
                Files.write(
                        replays.resolve(name),
                        CaptureBuilder.of(all.subList(from, from + 40)).pcap());
            }
        }
        writeForeign(Files.createDirectories(Path.of(args[0], "Foreign")));
        writeVariants(captures);
        for (Link link : Link.values()) {
            Files.write(
                    captures.resolve("link-" + link),
                    link.pcap(List.of(Foreign.datagram(0, "239.1.1.1", 5004, new byte[9])), 999));
        }
        Path groups = Files.createDirectories(Path.of(args[0], "Group"));
        for (String typed : List.of("mdns", "udp://10.0.0.1@232.1.1.1:5000", "[fd00::1]@[ff3e::1]:5000", "ff02::fb")) {
            Files.writeString(groups.resolve("seed-" + typed.length()), typed);
        }
    }

    /** Each kind of court as it is played today, and every capture that an earlier release has left. */
    private static List<List<CapturedPacket>> games() throws IOException {
        var games = new ArrayList<List<CapturedPacket>>();
        for (Setup setup : List.of(
                Setup.match(11, 2, Setup.Bounce.LIVELY),
                Setup.doubles(11, 2, Setup.Bounce.PRO).callingInterference(true).sharingBots(true),
                Setup.arcade(4, Size.REGULATION).inRoundsOf(Round.MIN_SECONDS),
                Setup.cave(7).colliding(true))) {
            games.add(new Game("Court", setup, games.size() + 1, 0)
                    .run(15)
                    .quit(3)
                    .run(1)
                    .capture
                    .packets());
        }
        games.add(Game.tournament().run(15).capture.packets());
        try (Stream<Path> stored =
                Files.walk(Path.of(System.getProperty("squash.root", "."), "launcher/src/test/resources/releases"))) {
            for (Path file : stored.filter(path -> path.toString().contains(".pcap"))
                    .sorted()
                    .toList()) {
                try (InputStream bytes = Files.newInputStream(file)) {
                    games.add(CaptureFuzz.read((file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes)
                                    .readAllBytes())
                            .packets());
                }
            }
        }
        return games;
    }

    private static void writeForeign(Path folder) throws IOException {
        byte[] stream = Foreign.transportStream(16);
        List<byte[]> inputs = List.of(
                ForeignFuzz.inputOf(1, List.of(Foreign.MDNS_QUERY, Foreign.MDNS_ANSWER)),
                ForeignFuzz.inputOf(2, List.of(Foreign.ssdp("NOTIFY * HTTP/1.1", "NT: a", "NTS: b", "SERVER: c"))),
                ForeignFuzz.inputOf(
                        3,
                        List.of(Link.join(
                                "2000 1234 0a000007",
                                Foreign.ssdp(
                                        "o=- 1 1", "c=IN IP4 239.1.1.1/1", "m=audio 5004", "a=source-filter: incl")))),
                ForeignFuzz.inputOf(8, Foreign.cut(stream, 188)),
                ForeignFuzz.inputOf(8, Foreign.cut(stream, 800)),
                ForeignFuzz.inputOf(
                        8,
                        IntStream.range(0, 6)
                                .mapToObj(at -> Foreign.rtp(
                                        96,
                                        at,
                                        720L * at,
                                        1,
                                        Foreign.cut(stream, 188).get(at)))
                                .toList()),
                ForeignFuzz.inputOf(
                        8,
                        IntStream.range(1, 6)
                                .mapToObj(at -> Foreign.probe(1, at, 9, at))
                                .toList()));
        for (int index = 0; index < inputs.size(); index++) {
            Files.write(folder.resolve("seed-" + index), inputs.get(index));
        }
    }

    /** IPv6 and MLD, and fragments of both families in the modified format, under PKTAP. */
    private static void writeVariants(Path folder) throws IOException {
        Files.write(
                folder.resolve("seed-ipv6.pcap"),
                new CaptureBuilder()
                        .add(Foreign.mldReport(0))
                        .add(Foreign.datagram(1, "ff02::fb", 5353, Foreign.MDNS_QUERY))
                        .pcap());
        String v6 = "6000000000102c01" + "fe80" + "0".repeat(27) + "1ff15" + "0".repeat(27) + "1";
        var file =
                ByteBuffer.allocate(1024).putInt(0xA1B2CD34).put(new byte[16]).putInt(258);
        for (String hex : List.of(
                "4500001c00012000011100000a000001ef0101010001000200100000",
                "4500001c00010001011100000a000001ef0101016162636465666768",
                v6 + "11000001000000050001000200100000",
                v6 + "11000008000000056162636465666768")) {
            int length = 108 + hex.length() / 2;
            file.putLong(0)
                    .putInt(length)
                    .putInt(length)
                    .putLong(0)
                    .put(Arrays.copyOf(HexFormat.of().parseHex("6c000000010000000c000000656e30"), 108))
                    .put(HexFormat.of().parseHex(hex));
        }
        Files.write(folder.resolve("seed-fragments"), Arrays.copyOf(file.array(), file.position()));
    }
}
