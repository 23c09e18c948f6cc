package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

@Isolated("a doctor listens for a few seconds of real time")
@Tag("full")
class SniffIT {
    /** Host 1 has a court, 2 a guest, 3 the sniffers and tcpdump, and 4 a sniffer and a doctor with a bad link. */
    @Test
    void seesWhatTcpdumpSeesAndReplaysWhatThePlayersSaw() {
        Machine.assumeInstalled("tcpdump", "tshark", "editcap");
        try (var lan = Lan.of(4)) {
            lan.sh("lose 4 20");
            Run tcpdump = lan.on(3)
                    .exec("sh", "-c", "exec tcpdump -i eth0 --immediate-mode -U -w - udp and ip multicast >all.pcap");
            Run sniffer = lan.on(3).squash("sniff", "--json", "--write", "all.pcap");
            Run lossy = lan.on(4).squash("sniff", "--stats", "--json", "--write", "all.pcap");
            tcpdump.awaitErr("listening");
            Stream.of(sniffer, lossy).forEach(run -> run.awaitErr("listening"));

            Run terrain = lan.on(1).squash("terrain", "--rules", "match", "--bots", "1", "--balls", "1", "--json");
            Run guest = lan.on(2).squash("bot", "--name", "ann", "--updates", "periodic", "--json");
            guest.awaitEvent("ready");
            assertThat(DoctorIT.summary(lan.on(2).squash("doctor", "--json"))).isEqualTo("0 works works works");
            guest.awaitEvent("strike", strike -> strike.get("rally").asInt() > 0);
            guest.stop();
            terrain.stop();
            String end = "printf end >/dev/udp/239.255.77.1/9000";
            lan.on(1).exec("bash", "-c", end).awaitExit();
            sniffer.awaitOut("\"bytes\":3,");
            tcpdump.await("the last packet", () -> Files.readString(capture(tcpdump), StandardCharsets.ISO_8859_1)
                    .endsWith("end"));
            sniffer.kill();
            tcpdump.stop();
            lossy.stop();

            List<String> heard = datagrams(sniffer.json());
            assertThat(datagrams(read(capture(tcpdump))))
                    .hasSizeGreaterThan(100)
                    .isEqualTo(heard);
            assertThat(datagrams(read(capture(sniffer)))).isEqualTo(heard);
            assertThat(tool(sniffer, "tcpdump -nr - ip multicast <all.pcap")).hasSameSizeAs(heard);
            tool(sniffer, "tshark -r all.pcap -o ip.check_checksum:TRUE -Y ip.checksum.status==1 -w tshark.pcapng");
            tool(sniffer, "editcap -F nsecpcap tshark.pcapng nano.pcap");
            assertThat(datagrams(read(sniffer.folder().resolve("tshark.pcapng"))))
                    .isEqualTo(heard);
            assertThat(datagrams(read(sniffer.folder().resolve("nano.pcap")))).isEqualTo(heard);
            assertThat(ReplayCommandTest.finals(
                            Outcome.of("replay", "--json", capture(tcpdump).toString())
                                    .out()))
                    .containsSequence(ReplayCommandTest.finals(guest.out()));
            assertLossIsWhatDidNotArrive(lossy, guest.awaitEvent("ready").get("id"));
        }
    }

    /** The share that a link drops at random is no fixed number, so this counts the gaps in the recording. */
    private static void assertLossIsWhatDidNotArrive(Run lossy, JsonNode sender) {
        var numbers = read(capture(lossy)).stream()
                .filter(packet -> sender.equals(packet.get("sender")))
                .mapToInt(packet -> packet.get("seq").asInt())
                .summaryStatistics();
        assertThat(lossy.json())
                .filteredOn(row -> row.get("summary").asBoolean() && sender.equals(row.get("sender")))
                .singleElement()
                .satisfies(row -> assertThat(row.get("lost").asLong())
                        .isPositive()
                        .isEqualTo(numbers.getMax() - numbers.getMin() + 1 - numbers.getCount()));
    }

    @Test
    void followsAPipeSendsNothingAndLeavesUnicastAlone() {
        Machine.assumeInstalled("tcpdump");
        try (var lan = Lan.of(2)) {
            String java = Path.of(System.getProperty("java.home"), "bin", "java") + " -XX:TieredStopAtLevel=1 -jar '"
                    + Machine.TARGET.resolve("squash.jar") + "'";
            Run piped = lan.on(2)
                    .exec("sh", "-c", "tcpdump -i any --immediate-mode -U -w - | " + java + " sniff --read - --json");
            piped.awaitErr("listening");
            Run sniffer = lan.on(2).squash("sniff", "--json");
            sniffer.awaitErr("listening");

            lan.on(1)
                    .exec(
                            "bash",
                            "-c",
                            "printf to-one >/dev/udp/10.77.0.2/9000; printf all >/dev/udp/239.255.77.31/9000")
                    .awaitExit();

            sniffer.awaitOut("foreign");
            piped.awaitOut("\"bytes\":3,");
            piped.awaitOut("igmp");
            assertThat(sniffer.json())
                    .extracting(packet -> packet.get("group").asText())
                    .containsExactly("239.255.77.31");
            assertThat(piped.json())
                    .filteredOn(packet -> packet.has("port"))
                    .allMatch(packet -> packet.get("from").asText().startsWith("10.77.0.1:"));
        }
    }

    @Test
    void theWindowFiltersAndShowsAPacketsBytes(@TempDir Path folder) throws IOException {
        String file = Game.match().run(20).capture.saveIn(folder);
        try (var display = new Display()) {
            Desk desk = Desk.open(Machine.local(), display, "sniff", "--gui", "--read", file);
            try (Run window = desk.run()) {
                String id = display.awaitWindow(window, "LAN Squash sniffer.*");
                desk.await(".* shown of .*");
                display.xdotool("mousemove", "--window", id, "300", "20", "click", "1", "type", "ann join");
                desk.await("1 shown of .*");
                display.xdotool("mousemove", "--window", id, "300", "80", "click", "1");
                desk.await("0000  f5 53 51 03 02 .*");
                display.screenshot(id, "sniffer");
                assertThat(window.stop()).isZero();
            }
        }
    }

    private static Path capture(Run run) {
        return run.folder().resolve("all.pcap");
    }

    private static List<JsonNode> read(Path file) {
        return Outcome.of("sniff", "--json", "--read", file.toString()).json();
    }

    /** The multicast ones, sorted, since sockets for different groups are not read in the order of arrival. */
    private static List<String> datagrams(List<JsonNode> packets) {
        return packets.stream()
                .filter(packet -> packet.get("group").asText().startsWith("239."))
                .map(packet -> packet.<ObjectNode>deepCopy()
                        .without(List.of("time", "interface"))
                        .toString()
                        .replace(",\"ttl\":1", ""))
                .sorted()
                .toList();
    }

    private static List<String> tool(Run beside, String line) {
        Run run = Machine.local().exec("sh", "-ec", "cd '" + beside.folder() + "'; " + line);
        assertThat(run.awaitExit()).as("%s", run).isZero();
        return run.out();
    }
}
