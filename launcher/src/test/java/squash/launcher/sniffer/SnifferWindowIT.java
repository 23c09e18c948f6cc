package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

@Tag("full")
class SnifferWindowIT {
    @Test
    void addsAndDropsAGroupThenCopiesSavesAndOpensWhatItHeard(@TempDir Path folder) {
        Path saved = folder.resolve("saved.pcap");
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(2), display, "sniff", "--gui")) {
            String window = display.awaitWindow(desk.run(), "LAN Squash sniffer: live");
            desk.click("Groups...");
            enter(desk, "Group to add", "10.1.1.1");
            desk.await(".*takes an IPv4 multicast address.*");
            enter(desk, "Group to add", "239.1.1.1:5000 239.1.1.2:5000");
            desk.click("239.1.1.1:5000");
            desk.click("Drop");
            desk.await("listening to the lobby and every court, port 9000 and 239.1.1.2:5000, on .*");
            display.screenshot("root", "sniffer-groups");
            display.xdotool("key", "Escape");

            lan.on(1)
                    .exec(
                            "bash",
                            "-c",
                            "printf dropped >/dev/udp/239.1.1.1/5000; printf heard >/dev/udp/239.1.1.2/5000")
                    .awaitExit();
            desk.await("1 shown of 1 kept.*");
            display.xdotool("mousemove", "--window", window, "300", "80", "click", "1");
            desk.await("0000  68 65 61 72 64 .*");
            desk.awaitFocus();
            display.xdotool("key", "ctrl+c");
            desk.await("Copied the packet .*");
            desk.click("Save...");
            enter(desk, "File [Nn]ame:", saved.toString());
            desk.await("Saved 1 packet to .*");
            display.xdotool("mousemove", "--window", window, "300", "20", "click", "1");
            desk.awaitFocus();
            display.xdotool("key", "ctrl+v");
            desk.await(".*to 239.1.1.2:5000 .* 0000  68 65 61 72 64 +heard");
            desk.click("Open...");
            enter(desk, "File [Nn]ame:", saved.toString());

            display.awaitWindow(desk.run(), "LAN Squash sniffer: .*saved.pcap");
            desk.await("1 packet of the capture's 1: 1 foreign.");
            assertThat(desk.run().stop()).isZero();
        }
    }

    @Test
    void aClickOnASpikeSelectsItsPacketsAndSaveHasMoreThanTheTable(@TempDir Path folder) throws IOException {
        var streams = new Streams(folder);
        IntStream.range(0, 60_000)
                .filter(number -> number / 10 != 3005)
                .forEach(number -> streams.add(number / 1000.0, Foreign.rtp(0, number, 8L * number, 7, new byte[8])));
        try (var display = new Display()) {
            Desk desk = Desk.open(Machine.local(), display, "sniff", "--gui", "--read", streams.capture.saveIn(folder));
            try (Run window = desk.run()) {
                String id = display.awaitWindow(window, "LAN Squash sniffer.*");
                desk.await("50,000 shown of 50,000 kept, 59,990 seen");
                desk.await("Lost, peak 10");
                desk.click("Lost, peak 10");
                desk.await("Selected 190 packets, from .*");
                display.screenshot(id, "sniffer-plots");

                desk.click("Save...");
                enter(desk, "File [Nn]ame:", folder.resolve("saved.pcap").toString());
                desk.await("Saved 59990 packets to .*");
                assertThat(window.stop()).isZero();
            }
        }
    }

    /** And presses Enter. */
    private static void enter(Desk desk, String field, String text) {
        desk.enter(field, text + "\n");
    }
}
