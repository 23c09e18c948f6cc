package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

@Tag("full")
class AnyGroupIT {
    private static final List<String> SPECIAL = List.of(
            "10.77.0.1@232.1.1.1:5000",
            "10.77.0.9@232.1.1.2:5000",
            "[ff15::1]:5001",
            "[ff02::99]:5002",
            "fd77::1@[ff3e::1]:5003");

    /** Host 2 has IPv6 alone on a second interface, and one source-specific group is of a source that sends nothing. */
    @Test
    void probesAreHeardOn256GroupsOfBothFamiliesAndOnlyFromTheSourceThatIsNamed() {
        try (var lan = Lan.of(2)) {
            lan.sh("on 1 ip addr add fd77::1/64 dev eth0 nodad; on 1 ip addr flush dev eth0 scope link;"
                    + " on 1 ip addr add fe80::1/64 dev eth0 nodad;"
                    + " on 2 ip link add six up type veth peer name other; on 2 ip addr add fd78::2/64 dev six nodad;"
                    + " on 2 ip link set other up");
            String groups = Stream.concat(
                            SPECIAL.stream(),
                            IntStream.range(SPECIAL.size(), 256).mapToObj(last -> "239.1.1." + last))
                    .collect(Collectors.joining(","));
            Run sniffer = lan.on(2)
                    .squash("sniff", "--stats", "--json", "--group", groups, "--count", "765", "--write", "all.pcap");
            sniffer.awaitErr("listening to 256 groups");

            Run probe = lan.on(1)
                    .squash(
                            "probe",
                            "--group",
                            groups.replace("10.77.0.9@", ""),
                            "--count",
                            "3",
                            "--size",
                            "1600",
                            "--json");

            assertThat(probe.awaitExit()).as("%s", probe).isZero();
            assertThat(sniffer.awaitExit()).isZero();
            List<JsonNode> rows = sniffer.json().stream()
                    .filter(row -> row.get("summary").asBoolean())
                    .toList();
            assertThat(rows)
                    .extracting(
                            row -> row.get("protocol").asText(),
                            row -> row.get("packets").asInt(),
                            row -> row.get("lost").asInt(),
                            row -> row.get("bytes").asInt())
                    .hasSize(255)
                    .containsOnly(tuple("probe", 3, 0, 4800));
            assertThat(rows)
                    .extracting(row -> row.get("group").asText())
                    .contains("232.1.1.1", "ff15::1", "ff02::99", "ff3e::1")
                    .doesNotContain("232.1.1.2");
            assertThat(Outcome.of(
                                    "sniff",
                                    "--read",
                                    sniffer.folder().resolve("all.pcap").toString())
                            .out())
                    .hasSize(765);
        }
    }

    @Test
    void whatTheKernelDropsIsToldApartFromWhatTheNetworkLoses() {
        try (var lan = Lan.of(2)) {
            Run sniffer = lan.on(2).squash("sniff", "--stats", "--json", "--group", "239.1.1.1");
            sniffer.awaitErr("listening");

            signal(sniffer, "-STOP");
            lan.on(1)
                    .squash("probe", "--group", "239.1.1.1", "--count", "400", "--size", "40000", "--rate", "1000")
                    .awaitExit();
            signal(sniffer, "-CONT");
            sniffer.stop();

            JsonNode row = sniffer.json().get(sniffer.json().size() - 1);
            assertThat(row.get("droppedHere").asInt())
                    .isPositive()
                    .isEqualTo(400 - row.get("packets").asInt());
            assertThat(row.get("lost").asInt()).isZero();
            assertThat(String.join(" ", sniffer.err())).contains("by the kernel and not by the network");
        }
    }

    @Test
    void oneNetworkByTwoInterfacesIsTwoRowsWithNoLoss() {
        try (var lan = Lan.of(2)) {
            lan.sh("ip link add p2b type veth peer name wlan0 netns h2; ip link set p2b master br0 up; on 2 ip"
                    + " address add 10.77.0.102/24 dev wlan0; on 2 ip link set wlan0 up");
            Run sniffer = lan.on(2)
                    .squash("sniff", "--stats", "--json", "--group", "239.1.1.1", "--count", "40", "--max-loss", "0");
            sniffer.awaitErr("listening");
            lan.on(1).squash("probe", "--group", "239.1.1.1", "--count", "20", "--rate", "100");

            assertThat(sniffer.awaitExit()).isZero();
            assertThat(sniffer.json())
                    .filteredOn(row -> row.get("summary").asBoolean())
                    .map(row -> row.get("interface").asText() + " " + row.get("packets") + " " + row.get("duplicates"))
                    .containsExactly("eth0 20 0", "wlan0 20 0");
        }
    }

    /** Its library for DNS finds a logger, or complains of that, only in the packaged jar. */
    @Test
    void decodingMdnsAddsNothingToStandardError(@TempDir Path folder) throws IOException {
        String file = new CaptureBuilder()
                .add(Foreign.datagram(0, "224.0.0.251", 5353, Foreign.MDNS_ANSWER))
                .saveIn(folder);
        Run sniffer = Machine.local().squash("sniff", "--read", file, "--json");

        assertThat(sniffer.awaitExit()).isZero();
        assertThat(sniffer.err()).containsExactly("squash: 1 packet of the capture's 1: 1 mdns.");
    }

    private static void signal(Run run, String signal) {
        assertThat(Machine.local()
                        .exec("sh", "-c", "kill " + signal + " " + run.handle().pid())
                        .awaitExit())
                .isZero();
    }
}
