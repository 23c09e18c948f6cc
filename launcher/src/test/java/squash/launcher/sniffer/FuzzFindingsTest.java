package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.wire.Codec;
import squash.net.wire.message.Message;

/** Runs each fuzz target on its seeds, and on every input in {@code src/test/resources/fuzz} that once broke it. */
final class FuzzFindingsTest {
    @TempDir
    private static Path seeds;

    @BeforeAll
    static void sow() throws IOException {
        FuzzSeeds.main(new String[] {seeds.toString()});
    }

    @Test
    void theSeedsHaveEveryVersionAndEveryTypeOfToday() throws IOException {
        try (Stream<Path> files = Files.list(seeds.resolve("Datagram"))) {
            List<String> kinds = files.map(file -> file.getFileName().toString().replaceAll("seed-|-[0-9]+$", ""))
                    .distinct()
                    .toList();
            assertThat(kinds)
                    .contains("1-3", "2-3", "2-10")
                    .filteredOn(kind -> kind.startsWith(Codec.VERSION + "-"))
                    .hasSize(Message.Type.values().length - 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Datagram", "Capture", "Replay", "Foreign", "Group"})
    void noInputBreaksItsTarget(String target) throws IOException {
        var inputs = new ArrayList<Path>();
        for (Path folder : List.of(seeds.resolve(target), Path.of("src/test/resources/fuzz", target))) {
            try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
                files.forEach(inputs::add);
            }
        }

        assertThat(inputs).isNotEmpty().allSatisfy(input -> {
            byte[] bytes = Files.readAllBytes(input);
            switch (target) {
                case "Datagram" -> DatagramFuzz.fuzzerTestOneInput(bytes);
                case "Capture" -> CaptureFuzz.fuzzerTestOneInput(bytes);
                case "Foreign" -> ForeignFuzz.fuzzerTestOneInput(bytes);
                case "Group" -> GroupFuzz.fuzzerTestOneInput(bytes);
                default -> ReplayFuzz.fuzzerTestOneInput(bytes);
            }
        });
    }
}
