package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class ChildTest {
    private final Child child = new Child(new ChildCommand("Test", ChildCommand.Kind.GAME, List.of(), ""), () -> {});

    @Test
    void aFailureShowsItsReason() {
        runToItsEnd("sh", "-c", "echo hello; echo 'squash: the court is full.' >&2; exit 1");
        assertThat(child.state()).isEqualTo(Child.State.FAILED);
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
        assertThat(child.awaitEnd()).isEqualTo(Child.State.ENDED);
        assertThat(child.log()).isEqualTo("goodbye");
    }

    @Test
    void theLogKeepsOnlyItsEnd() {
        runToItsEnd("seq", "2000");
        assertThat(child.log().lines()).hasSize(Child.LINES_KEPT).endsWith("2000");
    }

    private void runToItsEnd(String... command) {
        child.start(new ProcessBuilder(command));
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> !child.isAlive());
    }
}
