package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.sniffer.Outcome;
import squash.sim.cave.Cave;

final class CaveCommandTest {
    @TempDir
    private Path folder;

    @Test
    void itDescribesTheCaveAndWritesTheSameQuads() throws IOException {
        Path obj = folder.resolve("my cave.obj");

        Outcome outcome = Outcome.of("cave", "--seed", "7", "--json", "--obj", obj.toString());

        JsonNode cave = new ObjectMapper().readTree(outcome.out().get(0));
        assertThat(cave.fieldNames())
                .toIterable()
                .containsExactly("seed", "size", "block", "origin", "blocks", "solid", "faces", "quads");
        assertThat(cave.get("size")).hasToString("[64,64,128]");
        assertThat(cave.get("blocks").asText()).isEqualTo(Cave.of(7).id().checksumText());
        assertThat(Files.readAllLines(obj))
                .filteredOn(line -> line.startsWith("f "))
                .hasSize(cave.get("quads").asInt())
                .startsWith("f 1 2 3 4");
    }

    @Test
    void aFileThatHoldsSomethingIsReplacedOnlyByForce() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");

        Outcome refused = Outcome.of("cave", "--obj", notes.toString());

        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("notes.txt", "--force");
        assertThat(notes).hasContent("my notes");
        assertThat(Outcome.of("cave", "--obj", notes.toString(), "--force").status())
                .isZero();
        assertThat(notes).content().startsWith("v ");
        assertThat(Outcome.of(
                                "cave",
                                "--obj",
                                Files.createFile(folder.resolve("empty")).toString())
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            terrain --rules match --collide | 2 | a match has one ball
            demo --text --collide           | 2 | --rules arcade or cave
            terrain --rules cave 6 9 9 9    | 2 | a cave has its own shape
            terrain --rules cave --points 5 | 2 | only with --rules match
            cave --seed deep                | 2 | --seed must be a whole number
            cave --obj no/such/folder.obj   | 1 | cannot write the mesh
            """)
    void whatDoesNotFitIsRefusedWithTheReason(String line, int status, String reason) {
        Outcome outcome = Outcome.of(line.split(" "));

        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err()).asString().contains(reason);
    }
}
