package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The jar with no options for Java, as friends start it. */
@Tag("full")
class HandoverIT {
    private static final String JAR = Machine.TARGET.resolve("squash.jar").toString();
    private static final String CAPTURE = Machine.ROOT
            .resolve("launcher/src/test/resources/releases/1.0.0/match.pcap")
            .toString();

    @Test
    void itsSecondJvmHasItsStreamsItsStatusItsSignalsAndFromThenOnAnArchive(@TempDir Path cache) {
        try (var lan = Lan.offline()) {
            Machine machine = lan.on(0).with("XDG_CACHE_HOME", cache.toString());

            Run refused = machine.exec(Machine.JAVA, "-jar", JAR, "sniff", "--no such \"option\"");
            assertThat(refused.awaitExit()).isEqualTo(2);
            assertThat(refused.err()).anyMatch(line -> line.contains("--no such \"option\""));

            Run stopped = listen(machine);
            assertThat(stopped.stop()).isZero();
            assertThat(stopped.err()).anyMatch(line -> line.contains("0 packets"));

            Run expected = machine.squash("replay", "--text", CAPTURE);
            assertThat(expected.awaitExit()).isZero();
            for (String input : List.of("- <\"$2\"", "<(cat \"$2\")")) {
                Run piped = machine.exec(
                        "bash", "-c", "\"$0\" -jar \"$1\" replay --text " + input, Machine.JAVA, JAR, CAPTURE);
                assertThat(piped.awaitExit()).isZero();
                // Java itself may print a warning first, since private LANs use the same process ids.
                assertThat(piped.out()).containsSequence(expected.out());
            }

            Run killed = listen(machine);
            File folder = cache.resolve("lan-squash").toFile();
            killed.await("an archive", () -> Stream.of(folder.list()).anyMatch(name -> name.endsWith(".jsa")));
            Run archived = listen(machine);
            assertThat(workerOf(archived).info().commandLine().orElseThrow())
                    .contains("-XX:+UseSerialGC", "-XX:SharedArchiveFile=" + folder);

            ProcessHandle orphan = workerOf(killed);
            killed.handle().destroyForcibly();
            // One that has ended has no command line, even if nobody has collected its status.
            archived.await("the orphan's end", () -> orphan.info().commandLine().isEmpty());
        }
    }

    private static Run listen(Machine machine) {
        Run sniffer = machine.exec(Machine.JAVA, "-jar", JAR, "sniff");
        sniffer.awaitErr("listening");
        return sniffer;
    }

    private static ProcessHandle workerOf(Run jar) {
        return jar.handle().children().findFirst().orElseThrow();
    }
}
