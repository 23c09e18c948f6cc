package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import picocli.CommandLine;
import squash.launcher.console.Reporter;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.SniffCommand;
import squash.net.protocol.CourtEvent;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** What a reader finds when it comes back, after more was printed than is kept. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DroppedLinesTest {
    /** With its line break, a thousand of these fill the queue. */
    private static final String LONG = "x".repeat(LineQueue.MAX_BYTES / 1000);

    private final StalledReader stalled = new StalledReader();
    private final StalledReader read = StalledReader.resumed();

    @Test
    void eventsHaveAGapInPlaceOfThoseDroppedAndThenGoOn() {
        Terminal terminal = queued(stalled, read, "--json");
        var reporter = new Reporter(terminal, true, 9000);
        IntStream.range(0, 1500)
                .forEach(second ->
                        reporter.accept(new CourtEvent.Takeover(CourtTime.ofSeconds(second), LONG, new Id(1))));

        stalled.resume();
        Awaitility.await().forever().until(() -> stalled.toString().contains("gap"));
        terminal.print("{}");
        terminal.finish();

        List<String> lines = stalled.lines();
        int kept = lines.size() - 2;
        assertThat(kept).isBetween(900, 1000);
        assertThat(lines.get(kept - 1)).contains("\"t\":" + (kept - 1) + ",");
        assertThat(lines).endsWith("{\"event\":\"gap\",\"t\":" + kept + ",\"dropped\":" + (1500 - kept) + "}", "{}");
        assertThat(read.lines())
                .containsExactly(
                        "squash: dropped " + (1500 - kept) + " lines of standard output, which was not read in time.");
    }

    @Test
    void otherJsonHasAGapOfItsOwnKind() {
        overflow(queued(stalled, read, "--json"), true);
        assertThat(stalled.lines()).hasSize(1001).endsWith("{\"type\":\"gap\",\"dropped\":500}");
    }

    @Test
    void textIsLeftAsItIsAndStandardErrorTells() {
        overflow(queued(stalled, read), true);
        assertThat(stalled.lines()).hasSize(1000).containsOnly(LONG);
        assertThat(read.lines()).singleElement().asString().contains("dropped 500 lines of standard output");
    }

    @Test
    void standardErrorTellsOfItsOwn() {
        overflow(queued(read, stalled, "--json"), false);
        assertThat(stalled.lines())
                .hasSize(1001)
                .endsWith("squash: dropped 500 lines of standard error, which was not read in time.");
        assertThat(read.lines()).isEmpty();
    }

    private void overflow(Terminal terminal, boolean output) {
        IntStream.range(0, 1500).mapToObj(line -> LONG).forEach(output ? terminal::print : terminal::log);
        stalled.resume();
        terminal.finish();
    }

    private static Terminal queued(StalledReader out, StalledReader err, String... options) {
        var terminal = new Terminal(out, err);
        terminal.queueFor(CommandLine.populateCommand(new SniffCommand(), options));
        return terminal;
    }
}
