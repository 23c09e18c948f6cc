package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;
import squash.net.sniffer.capture.CapturedPacket;

/** The sniffer beside tshark, on the same files. */
@Tag("full")
class TsharkIT {
    @TempDir
    Path folder;

    private final CaptureBuilder capture = new CaptureBuilder();

    @Test
    void rtpStreamsHaveTheSameCounts() throws IOException {
        var random = new Random(17);
        for (int ssrc = 1; ssrc <= 12; ssrc++) {
            int first = ssrc % 2 == 0 ? 65_400 : random.nextInt(60_000);
            for (int index = 0; index < 400; index++) {
                boolean harmed = index > 5 && index < 390;
                int copies = harmed && random.nextInt(100) < ssrc ? random.nextInt(4) / 3 * 2 : 1;
                double late = harmed && random.nextInt(30) == 0 ? 0.05 : 0;
                for (int copy = 0; copy < copies; copy++) {
                    capture.add(Foreign.datagram(
                            index * 0.02 + late,
                            ssrc > 8 ? "ff15::1" : "239.1.1.1",
                            5004,
                            Foreign.rtp(0, first + index, 160L * index, ssrc, new byte[160])));
                }
            }
        }
        capture.packets().sort(Comparator.comparing(CapturedPacket::micros));

        List<String> theirs = tshark("-d", "udp.port==5004,rtp", "-q", "-z", "rtp,streams").stream()
                .filter(line -> line.contains("g711U"))
                .map(line -> line.replaceFirst(".* 0x(\\w+) +g711U +(\\d+) +(-?\\d+) .*", "$1 $2 $3")
                        .toLowerCase(Locale.ROOT))
                .toList();

        assertThat(capture.sniff(folder, "--stats", "--json").json())
                .map(row -> row.get("ssrc").asText() + " " + row.get("packets") + " " + row.get("cumulativeLost"))
                .hasSize(12)
                .containsExactlyInAnyOrderElementsOf(theirs);
    }

    /** So the other tests' frames are those of the standards, and not merely what the sniffer takes them to be. */
    @Test
    void itFindsTheDatagramInEachLinkThatTheTestsMake() throws IOException {
        Machine.assumeInstalled("tshark", "mergecap");
        var command = new ArrayList<>(
                List.of("mergecap", "-a", "-w", folder.resolve("all.pcapng").toString()));
        for (Link link : Link.values()) {
            byte[] file = link.pcap(List.of(Foreign.datagram(0, "239.1.1.1", 5004, new byte[20])), Integer.MAX_VALUE);
            command.add(Files.write(folder.resolve(link + ".pcap"), file).toString());
        }
        assertThat(Machine.local().exec(command.toArray(String[]::new)).awaitExit())
                .isZero();
        Run tshark = Machine.local()
                .exec("tshark", "-nr", command.get(3), "-Tfields", "-Eoccurrence=l", "-eip.dst", "-eudp.dstport");

        assertThat(tshark.awaitExit()).isZero();
        assertThat(tshark.out()).hasSize(Link.values().length).containsOnly("239.1.1.1\t5004");
        assertThat(Outcome.of("sniff", "--json", "--read", command.get(3)).each("group"))
                .hasSize(Link.values().length)
                .containsOnly("239.1.1.1");
    }

    @Test
    void writtenIpv6HasItsChecksumAndMldItsRouterAlert() throws IOException {
        capture.add(Foreign.datagram(0, "ff15::1", 5000, new byte[] {1, 2, 3})).add(Foreign.mldReport(1));

        assertThat(tshark(
                        "-o",
                        "udp.check_checksum:TRUE",
                        "-Tfields",
                        "-eudp.checksum.status",
                        "-eipv6.opt.router_alert",
                        "-eicmpv6.mld.multicast_address"))
                .containsExactly("1\t\t", "\t0\tff15::1");
    }

    @Test
    void theDissectorReadsTheGoldenBytesOnAnyPortAndChecksThem() throws IOException {
        var golden = new Properties();
        try (var file = Files.newInputStream(
                Machine.ROOT.resolve("net/wire/src/test/resources/squash/net/wire/version-1.properties"))) {
            golden.load(file);
        }
        List<String> names = golden.stringPropertyNames().stream()
                .filter(name -> golden.getProperty(name).startsWith("f5"))
                .sorted()
                .toList();
        var expected = new ArrayList<String>();
        for (int port : List.of(9000, 5353, 23_456)) {
            for (String name : names) {
                capture.add(Foreign.datagram(
                        0, "239.255.77.16", port, HexFormat.of().parseHex(golden.getProperty(name))));
                boolean sealed = name.equals("sealed");
                expected.add(String.join(
                        "\t",
                        sealed ? "query" : name,
                        "0x11121314",
                        "0x21222324",
                        "7",
                        "1108152157446",
                        sealed ? "1" : "0",
                        "1"));
            }
        }
        byte[] ball = HexFormat.of().parseHex(golden.getProperty("ball"));
        ball[30] ^= 1;
        Stream.of(ball, Arrays.copyOf(ball, 10), Arrays.copyOf(ball, 26), new byte[40])
                .forEach(bytes -> capture.add(Foreign.datagram(0, "239.255.77.16", 9000, bytes)));
        String script = "-Xlua_script:"
                + Files.write(
                        folder.resolve("squash.lua"),
                        Outcome.of("sniff", "--wireshark").out());

        List<String> rows = tshark(
                        script,
                        "-Tfields",
                        "-esquash.type",
                        "-esquash.court",
                        "-esquash.sender",
                        "-esquash.seq",
                        "-esquash.time",
                        "-esquash.sealed",
                        "-esquash.checksum_ok")
                .stream()
                .map(row -> row.replace("True", "1").replace("False", "0"))
                .toList();

        assertThat(names).hasSizeGreaterThan(9);
        assertThat(rows).startsWith(expected.toArray(String[]::new));
        assertThat(tshark(script, "-Y", "squash.type == \"ball\" && squash.sender == 0x21222324 && !squash.too_short"))
                .extracting(line -> line.replaceFirst(".* SQUASH \\d+ ", ""))
                .containsExactly(
                        "ball from 21222324, seq 7",
                        "ball from 21222324, seq 7",
                        "ball from 21222324, seq 7",
                        "ball from 21222324, seq 7 [wrong checksum]");
        assertThat(tshark(script, "-Y", "squash.too_short || squash.bad_checksum || _ws.lua.error"))
                .hasSize(3);
    }

    private List<String> tshark(String... options) throws IOException {
        Machine.assumeInstalled("tshark");
        try (Run run = Machine.local()
                .exec(Stream.concat(Stream.of("tshark", "-nr", capture.saveIn(folder)), Stream.of(options))
                        .toArray(String[]::new))) {
            assertThat(run.awaitExit()).as("%s", run).isZero();
            return run.out();
        }
    }
}
