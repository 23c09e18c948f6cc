package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.Commands;
import squash.launcher.console.Terminal;

/** A full disk is a failure, a reader that has gone is none, and neither passes a part off as the whole. */
class FailedOutputTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"--help", "completion", "sniff -r FILE --json", "sniff -r FILE --stats", "sniff -r FILE -w -"})
    void aFullDiskIsNamedWithStatus1(String line) throws IOException {
        assertThat(run(line, failing("No space left on device"))).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8).lines())
                .containsExactly(
                        "squash: cannot write standard output (No space left on device), so it is incomplete.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Broken pipe", "The pipe is being closed", "The pipe has been ended"})
    void aClosedPipeGetsNoWordAndNoCount(String words) throws IOException {
        assertThat(run("sniff -r FILE -w -", failing(words))).isZero();
        assertThat(err.size()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileAndAPipeAreToldApartInAnyLanguage() throws IOException {
        Process reader = new ProcessBuilder("cat").start();
        try (var pipe = failingFile("/proc/" + reader.pid() + "/fd/0");
                var file = failingFile(folder.resolve("out").toString())) {
            assertThat(run("--version", pipe)).isZero();
            assertThat(run("--version", file)).isEqualTo(1);
        } finally {
            reader.destroy();
        }
    }

    @Test
    void aRunThatStopsEarlyDoesNotGiveItsCountAsTheCapturesSize() throws IOException {
        run("sniff -r FILE --json --count 2", OutputStream.nullOutputStream());
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("2 packets of the capture's first 2:");
    }

    private int run(String line, OutputStream out) throws IOException {
        String file = new CaptureBuilder()
                .say(1, 1, CaptureBuilder.join("Ann"))
                .say(2, 1, CaptureBuilder.join("Bob"))
                .say(3, 1, CaptureBuilder.join("Cy"))
                .saveIn(folder);
        return Commands.run(
                Stream.of(line.split(" ")).map(arg -> arg.replace("FILE", file)).toList(), new Terminal(out, err));
    }

    private static OutputStream failing(String words) {
        return new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(words);
            }
        };
    }

    private static FileOutputStream failingFile(String path) throws IOException {
        return new FileOutputStream(path) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                throw new IOException("Error de escritura");
            }
        };
    }
}
