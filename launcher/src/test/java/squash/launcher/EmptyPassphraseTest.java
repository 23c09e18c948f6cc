package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.launcher.console.Terminal;

class EmptyPassphraseTest {
    @Test
    void anEmptyOneGetsAWarningAndARealOneDoesNot() {
        assertThat(firstRemark("")).contains("--passphrase is empty", "open to anyone");
        assertThat(firstRemark("sesame")).contains("no interface");
    }

    /** The interface ends it before it opens a socket. */
    private static String firstRemark(String passphrase) {
        var err = new ByteArrayOutputStream();
        Commands.run(
                List.of("terrain", "--passphrase", passphrase, "--interface", "no such one", "--duration", "5"),
                new Terminal(OutputStream.nullOutputStream(), err));
        return err.toString(StandardCharsets.UTF_8).lines().findFirst().orElseThrow();
    }
}
