package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretFileTest {
    private final List<String> complaints = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void allWhoStartAtOnceGetTheSameSecretAndLeaveOneFile() {
        var file = new SecretFile(folder.resolve("new/secret"));

        Set<String> secrets = IntStream.range(0, 8)
                .parallel()
                .mapToObj(start -> HexFormat.of().formatHex(file.readOrMake(complaints::add)))
                .collect(Collectors.toSet());

        assertThat(secrets).hasSize(1);
        assertThat(complaints).isEmpty();
        assertThat(folder.resolve("new").toFile().list()).containsExactly("secret");
    }

    @Test
    void whereItCannotBeWrittenEachStartHasAFreshOne() throws IOException {
        var file = new SecretFile(Files.createFile(folder.resolve("no folder")).resolve("secret"));

        assertThat(file.readOrMake(complaints::add)).hasSize(32).isNotEqualTo(file.readOrMake(complaints::add));
        assertThat(complaints).hasSize(2).allMatch(line -> line.startsWith("cannot keep a secret in " + file.path()));
    }

    @Test
    void aFileThatHoldsSomethingElseIsNamedAndLeftAlone() throws IOException {
        Path path = Files.writeString(folder.resolve("secret"), "my diary");

        assertThat(new SecretFile(path).readOrMake(complaints::add)).hasSize(32);
        assertThat(complaints).singleElement().asString().contains("it holds something else");
        assertThat(path).hasContent("my diary");
    }
}
