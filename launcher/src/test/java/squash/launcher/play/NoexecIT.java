package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** A locked-down machine, where nothing runs from any folder that the user may write. */
@Tag("full")
class NoexecIT {
    @Test
    void aWindowThatCannotLoadItsLibrariesSaysWhy(@TempDir Path folder) {
        try (var lan = Lan.offline();
                var display = new Display()) {
            Run play = lan.on(0)
                    .with(display)
                    .exec(
                            "unshare",
                            "--mount",
                            "sh",
                            "-c",
                            """
                            mount -t tmpfs -o noexec tmpfs "$0" && cd "$0" &&
                            exec "$1" -XX:TieredStopAtLevel=1 -Djava.io.tmpdir="$0" -Duser.home="$0" -jar "$2" play""",
                            folder.toString(),
                            Machine.JAVA,
                            Machine.TARGET.resolve("squash.jar").toString());

            assertThat(play.awaitExit()).isOne();
            assertThat(play.err())
                    .singleElement()
                    .asString()
                    .contains(folder + ", which is mounted noexec", "-Djava.io.tmpdir=");
        }
    }
}
