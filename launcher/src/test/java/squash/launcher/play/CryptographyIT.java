package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The jar holds only a part of its library for cryptography, and has each algorithm run here. */
@Tag("full")
class CryptographyIT {
    private static final String JAR = Machine.TARGET.resolve("squash.jar").toString();

    @Test
    void aPassphraseIsAskedForWithoutEchoAndOpensAPrivateCourtThatListLoadsNoCryptographyToShow(@TempDir Path folder)
            throws IOException {
        Machine.assumeInstalled("script");
        try (var lan = Lan.offline()) {
            Machine machine = lan.on(0).with("XDG_CONFIG_HOME", folder.toString());
            Run host = machine.with("SQUASH_PASSPHRASE", "open sesame").squash("terrain", "--json", "--balls", "1");
            host.awaitEvent("ready");

            Run plain = onATerminal(machine, "ann", "");
            Run piped = onATerminal(machine, "bob", " | cat");
            plain.awaitOut("\"event\":\"strike\"");
            piped.awaitOut("\"event\":\"strike\"");
            Path loaded = folder.resolve("loaded");
            Run list = machine.exec(
                    Machine.JAVA, "-Xlog:class+load:file=" + loaded, "-jar", JAR, "list", "--duration", "90");
            list.awaitOut("Private court");
            list.stop();

            assertThat(List.of(plain, piped))
                    .allSatisfy(run -> assertThat(run.out()).noneMatch(line -> line.contains("sesame")));
            assertThat(list.out()).singleElement().asString().contains("2 players", "locked");
            assertThat(Files.readAllLines(loaded))
                    .anyMatch(line -> line.contains(" squash.net.wire.Codec "))
                    .noneMatch(line -> line.matches(
                            ".*] (org\\.bouncycastle\\.|javax\\.crypto\\.|java\\.security\\.SecureRandom ).*"));
            assertThat(Files.getPosixFilePermissions(folder.resolve("lan-squash/secret")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void aVariableThatIsEmptyIsRefused() {
        try (var lan = Lan.offline()) {
            Run host = lan.on(0).with("SQUASH_PASSPHRASE", "").squash("terrain");

            assertThat(host.awaitExit()).isEqualTo(2);
            assertThat(host.err()).singleElement().asString().contains("SQUASH_PASSPHRASE is empty");
        }
    }

    /** Types the passphrase once it is asked for. */
    private static Run onATerminal(Machine machine, String name, String pipe) {
        return machine.exec("sh", "-c", """
                { until grep -q Passphrase: out; do sleep 0.1; done; echo open sesame; sleep 90; } |
                  script -qfc "'$0' -jar '$1' bot --json --name $2 --passphrase $3" /dev/null
                """, Machine.JAVA, JAR, name, pipe);
    }
}
