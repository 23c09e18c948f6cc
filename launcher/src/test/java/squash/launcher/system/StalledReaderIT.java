package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

@Tag("full")
class StalledReaderIT {
    /** Both streams go to a pipe that is already full, and that nobody reads. */
    private static final String INTO_A_FULL_PIPE = """
            mkfifo pipe
            exec 3<>pipe
            dd if=/dev/zero of=pipe bs=4096 oflag=nonblock 2>/dev/null
            exec "$@" >&3 2>&3
            """;

    @Test
    void theCourtPlaysOnTheSnifferRecordsAndBothLeaveCleanly() {
        try (var lan = Lan.offline()) {
            Run terrain = unread(lan, "terrain", "--balls", "1", "--bots", "1", "--json", "-vv");
            Run sniffer = unread(lan, "sniff", "--write", "game.pcap");
            File capture = sniffer.folder().resolve("game.pcap").toFile();

            sniffer.await("a recording of several datagrams", () -> capture.length() > 4000);
            terrain.handle().destroy();

            assertThat(sniffer.stop()).isZero();
            assertThat(terrain.awaitExit()).isZero();
        }
    }

    private static Run unread(Lan lan, String... args) {
        String jar = Machine.TARGET.resolve("squash.jar").toString();
        var java = Stream.of("sh", "-c", INTO_A_FULL_PIPE, "sh", Machine.JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar);
        return lan.on(0).exec(Stream.concat(java, Stream.of(args)).toArray(String[]::new));
    }
}
