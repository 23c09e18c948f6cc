package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The jar and the script as programs: where they run from, what they load, and how they fail. */
@Tag("full")
class ProcessIT {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            play                     | cannot open a window (DISPLAY is not set)
            launcher                 | cannot open a window
            watch                    | squash watch --text
            ball nowhere.invalid     | cannot find a machine called "nowhere.invalid"
            list --interface wlan9   | no interface "wlan9"
            """)
    void whatTheMachineLacksGetsOneLineAndStatus1(String line, String cause) {
        try (var lan = Lan.offline()) {
            Run run = lan.on(0).squash(line.split(" "));
            assertThat(run.awaitExit()).isEqualTo(1);
            assertThat(run.err()).singleElement().asString().contains(cause);
        }
    }

    @Test
    void theJarAlonePlaysTheDemoOnLoopbackWithNoWindowClassAndLeavesNoFile(@TempDir Path elsewhere) throws IOException {
        Path jar = Files.copy(Machine.TARGET.resolve("squash.jar"), elsewhere.resolve("a game.jar"));
        Path loaded = elsewhere.resolve("loaded");
        try (var lan = Lan.of(2)) {
            Run demo = lan.on(1).exec(Machine.JAVA, "-Xlog:class+load:file=" + loaded, "-jar", jar.toString(), "demo");
            demo.awaitOut("serves from");
            Run outside = lan.on(2).squash("list", Lan.addressOf(1));
            lan.on(1).squash("list", "--duration", "90").awaitOut("Demo");
            outside.awaitErr("no court answered");

            assertThat(demo.stop()).isZero();
            assertThat(demo.err()).isEmpty();
            assertThat(demo.folder().toFile().list()).containsOnly("out", "err");
            assertThat(Files.readAllLines(loaded))
                    .anyMatch(line -> line.contains(" squash.net.protocol.node.Node "))
                    .noneMatch(line -> line.matches(".*] (com\\.jme3|org\\.lwjgl|javax\\.swing|java\\.awt)\\..*"));
        }
    }

    @Test
    void theScriptRunsThroughASymlinkFromAFolderWithASpaceAndAnAccent(@TempDir Path home) {
        try (var lan = Lan.offline()) {
            Run run = lan.on(0).exec("sh", "-ec", """
                    clone=$2/$(printf 'mes jeux d\\303\\251j\\303\\240')
                    mkdir -p "$clone/launcher/target"
                    cd "$1"
                    cp -R --parents squash pom.xml */pom.xml */*/pom.xml */src/main */*/src/main "$clone"
                    cd /
                    cp "$1/launcher/target/squash.jar" "$clone/launcher/target"
                    ln -s "$clone/squash" "$2/link"
                    LC_ALL=C exec "$2/link" Terrain 4 10 12,5 8 7799 --name "$(printf 'Zo\\303\\253')"
                    """, "sh", Machine.ROOT.toString(), home.toString());
            run.awaitOut("Hosting \"Zoë\": arcade, 4 walls, 10 x 12.5 x 8 m");
            var court = lan.on(0).squash("list", "--json", "--port", "7799", "--duration", "90");
            court.awaitOut("\"name\":\"Zoë\",\"address\":\"127.0.0.1\",\"rules\":\"arcade\","
                    + "\"players\":0,\"balls\":0,\"locked\":false");
            assertThat(run.stop()).isZero();
            assertThat(run.err()).isEmpty();
        }
    }
}
