package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JarCopyTest {
    /** Later than the folders, which the system dates. */
    private static final Instant BUILT = Instant.parse("2100-01-01T00:00:00Z");

    @TempDir
    private Path root;

    @ParameterizedTest
    @CsvSource({
        "pom.xml, true",
        "engine/sim/pom.xml, true",
        "net/lan/src/main/java/Lan.java, true",
        "net/lan/src/test/java/LanTest.java, false",
        "README.md, false"
    })
    void onlyANewerSourceCallsForABuild(String file, boolean stale) throws IOException {
        write("launcher/target/squash.jar", "", 0);
        write(file, "", -1);
        assertThat(JarCopy.isStale(root)).isFalse();

        write(file, "", 1);
        assertThat(JarCopy.isStale(root)).isEqualTo(stale);
    }

    @Test
    void eachBuildGetsOneCopyAndARunningGameKeepsItsOwn() throws IOException {
        write("launcher/target/squash.jar", "first", 0);
        Path first = copy();
        assertThat(copy()).isEqualTo(first);

        write("launcher/target/squash.jar", "second", 1);

        assertThat(copy()).hasContent("second");
        assertThat(first).hasContent("first");
        assertThat(root.resolve("launcher/target").toFile().list()).hasSize(4);
    }

    private Path copy() throws IOException {
        JarCopy.make(root);
        Path pointer = root.resolve("launcher/target/run.txt");
        return pointer.resolveSibling(Files.readAllLines(pointer).get(0));
    }

    private void write(String name, String text, int secondsAfterTheBuild) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        Files.setLastModifiedTime(
                Files.writeString(file, text), FileTime.from(BUILT.plusSeconds(secondsAfterTheBuild)));
    }
}
