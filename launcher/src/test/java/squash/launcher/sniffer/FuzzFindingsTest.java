package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.net.wire.Codec;
import squash.net.wire.message.Message;

/** Runs each fuzz target on its seeds, and on every input in {@code src/test/resources/fuzz} that once broke it. */
final class FuzzFindingsTest {
    @Test
    void nothingThatOnceBrokeATargetBreaksItNow() throws IOException {
        assertThat(runEachIn(Path.of("src/test/resources/fuzz"))).isNotEmpty();
    }

    @Test
    @Tag("full")
    void theSeedsHaveEveryVersionAndEveryTypeOfTodayAndBreakNoTarget(@TempDir Path seeds) throws IOException {
        FuzzSeeds.main(new String[] {seeds.toString()});

        List<Path> inputs = runEachIn(seeds);

        assertThat(inputs.stream().map(FuzzFindingsTest::targetOf).distinct()).hasSize(5);
        assertThat(inputs.stream()
                        .filter(input -> targetOf(input).equals("Datagram"))
                        .map(input -> input.getFileName().toString().replaceAll("seed-|-[0-9]+$", ""))
                        .distinct())
                .contains("1-3", "2-3", "2-10")
                .filteredOn(kind -> kind.startsWith(Codec.VERSION + "-"))
                .hasSize(Message.Type.values().length - 1);
    }

    private static List<Path> runEachIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> inputs = files.filter(Files::isRegularFile).toList();
            assertThat(inputs).allSatisfy(input -> {
                byte[] bytes = Files.readAllBytes(input);
                switch (targetOf(input)) {
                    case "Datagram" -> DatagramFuzz.fuzzerTestOneInput(bytes);
                    case "Capture" -> CaptureFuzz.fuzzerTestOneInput(bytes);
                    case "Foreign" -> ForeignFuzz.fuzzerTestOneInput(bytes);
                    case "Group" -> GroupFuzz.fuzzerTestOneInput(bytes);
                    default -> ReplayFuzz.fuzzerTestOneInput(bytes);
                }
            });
            return inputs;
        }
    }

    private static String targetOf(Path input) {
        return input.getParent().getFileName().toString();
    }
}
