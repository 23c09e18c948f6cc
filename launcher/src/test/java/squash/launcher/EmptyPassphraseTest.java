package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.console.Terminal;

class EmptyPassphraseTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"--passphrase=", "--passphrase= "})
    void anEmptyOneIsRefused(String option) {
        assertThat(terrain(option)).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("the passphrase is empty");
    }

    @Test
    void soIsAnUnsetVariableInQuotes() {
        assertThat(terrain("--passphrase", "")).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("the passphrase is empty");
    }

    @Test
    void aRealOneIsNot() {
        assertThat(terrain("--passphrase", "sesame")).isOne();
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("no interface");
    }

    /** The interface ends it before it opens a socket. */
    private int terrain(String... options) {
        return Commands.run(
                Stream.concat(Stream.of("terrain", "--interface", "no such one", "--duration", "5"), Stream.of(options))
                        .toList(),
                new Terminal(OutputStream.nullOutputStream(), err));
    }
}
