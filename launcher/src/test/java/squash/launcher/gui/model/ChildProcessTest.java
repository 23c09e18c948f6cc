package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class ChildProcessTest {
    private final ChildProcess child =
            new ChildProcess(new ChildCommand("Test", ChildCommand.Kind.GAME, List.of(), ""), () -> {});

    @Test
    void aFailureShowsItsReason() {
        runToItsEnd("sh", "-c", "echo hello; echo 'squash: the court is full.' >&2; exit 1");
        assertThat(child.state()).isEqualTo(ChildProcess.State.FAILED);
        assertThat(child.news()).isEqualTo("The court is full.");
    }

    @Test
    void aKilledChildDoesNotPassOffItsLastLineAsTheReason() {
        runToItsEnd("sh", "-c", "echo ann serves; kill -9 $$");
        assertThat(child.news()).isEqualTo("It crashed or was killed (status 137).");
    }

    @Test
    void aMissingProgramIsAFailureInWords() {
        runToItsEnd("/no/such/java");
        assertThat(child.news()).startsWith("Cannot start Java");
    }

    @Test
    void stopClosesItsInput() {
        child.start(new ProcessBuilder("sh", "-c", "cat; echo goodbye"));
        child.stop();
        assertThat(child.awaitEnd()).isEqualTo(ChildProcess.State.ENDED);
        assertThat(child.log()).isEqualTo("goodbye");
    }

    @Test
    void theLogKeepsOnlyItsEnd() {
        runToItsEnd("seq", "2000");
        assertThat(child.log().lines()).hasSize(ChildProcess.LINES_KEPT).endsWith("2000");
    }

    private void runToItsEnd(String... command) {
        child.start(new ProcessBuilder(command));
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> !child.isAlive());
    }

    @Test
    void theLogAndTheLatestLineAreCommentaryThoughTheChildPrintsEvents() {
        String events = """
     {"event":"joined","id":"a","role":"player","name":"Ann","clock":" 0:01  ","text":"Ann joins in red"}
     {"event":"joined","id":"b","role":"ball","name":"","clock":" 0:02  ","text":"The yellow ball joins"}
     {"event":"strike","player":"a","clock":" 0:03  ","text":"  Ann hits"}
     """;
        child.start(new ProcessBuilder("sh", "-c", "printf %s \"$0\"; cat", events));
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> child.log().contains("hits"));

        assertThat(child.log().lines())
                .containsExactly(" 0:01  Ann joins in red", " 0:02  The yellow ball joins", " 0:03    Ann hits");
        assertThat(child.news()).isEqualTo("Ann joins in red");
        child.stop();
        assertThat(child.awaitEnd()).isEqualTo(ChildProcess.State.ENDED);
    }

    @Test
    void halfAnEventIsJustALine() {
        runToItsEnd("echo", "{\"event\":\"call\",\"score\":{\"a\":[1,");

        assertThat(child.log()).startsWith("{\"event\"");
        assertThat(child.news()).isEqualTo("It ended with no result.");
    }
}
