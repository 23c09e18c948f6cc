package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
            file.add(new ResultRow(Map.of("opponent", args[1], "level", "", "result", "won")), System.err::println);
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
