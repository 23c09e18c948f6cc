package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** Real processes that write one results file at once, until they are killed. */
class ResultsFileIT {
    private static final int ROWS_EACH = 15;

    /** Adds a win over the opponent in the second argument, and prints a line, again and again. */
    public static void main(String[] args) throws IOException {
        var file = new ResultsFile(Path.of(args[0]));
        for (int match = 0; match < 10_000; match++) {
            file.add(
                    List.of(new ResultRow(Map.of("opponent", args[1], "level", "", "result", "won"))),
                    System.err::println);
            System.out.println(match);
        }
    }

    @Test
    void neitherTheOtherWriterNorACrashLosesARow(@TempDir Path folder) throws IOException {
        var file = new ResultsFile(folder.resolve("results.csv"));
        try (Run ann = writer(file, "Ann");
                Run bob = writer(file, "Bob")) {
            ann.awaitOut("0");
            bob.awaitOut("0");
            for (Run writer : List.of(ann, bob)) {
                int rows = writer.out().size() + ROWS_EACH;
                writer.await("more rows", () -> writer.out().size() >= rows);
                writer.kill();
            }

            List<OpponentRecord> record = file.records(complaint -> fail(complaint));
            assertThat(record).extracting(OpponentRecord::opponent).containsExactly("Ann", "Bob");
            assertThat(record.get(0).won() - ann.out().size()).isBetween(0, 1);
            assertThat(record.get(1).won() - bob.out().size()).isBetween(0, 1);
        }
    }

    @Test
    @Tag("full")
    void aDiskThatFillsUpInMidRowLeavesNoHalfOfIt(@TempDir Path folder) throws IOException {
        Machine.assumeInstalled("prlimit");
        var file = new ResultsFile(folder.resolve("results.csv"));
        String saved = "opponent,level,result\n" + "Bob,,won\n".repeat(1000);
        Files.writeString(file.path(), saved);

        try (Run ann = Machine.local()
                .exec(
                        "prlimit",
                        "--fsize=" + (saved.length() + 4),
                        Machine.JAVA,
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ResultsFileIT.class.getName(),
                        file.path().toString(),
                        "Ann")) {
            ann.awaitOut("0");
        }

        assertThat(file.path()).hasBinaryContent(saved.getBytes(StandardCharsets.UTF_8));
        assertThat(file.records(complaint -> fail(complaint)))
                .extracting(OpponentRecord::opponent)
                .containsExactly("Ann", "Bob");
    }

    @Test
    void theRowsAreSummedAndNotKept(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("results.csv");
        Files.write(
                file,
                IntStream.rangeClosed(0, 200_000)
                        .mapToObj(row ->
                                row == 0 ? "player,opponent,level,result,match" : "Ann,P" + row % 50 + ",,won,m" + row)
                        .toList());

        try (Run results = Machine.local()
                .exec(
                        Machine.JAVA,
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-jar",
                        Machine.TARGET.resolve("squash.jar").toString(),
                        "results",
                        "--json",
                        file.toString())) {
            assertThat(results.awaitExit()).as("%s", results).isZero();
            assertThat(results.out()).hasSize(50).allMatch(line -> line.contains("\"won\":4000"));
        }
    }

    private static Run writer(ResultsFile file, String opponent) {
        return Machine.local()
                .exec(
                        Machine.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ResultsFileIT.class.getName(),
                        file.path().toString(),
                        opponent);
    }
}
