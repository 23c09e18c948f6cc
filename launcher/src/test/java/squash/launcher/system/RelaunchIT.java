package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The second JVM that the jar starts for a window, on macOS and on newer releases of Java. */
@Tag("full")
class RelaunchIT {
    /** Windows ends a process as SIGKILL does, and has no signal to pass on. */
    @Test
    void theChildGetsItsNameWholeAndSaysGoodbyeWhenItsParentIsKilled() {
        String name = "A \"b\" 100% *";
        try (var lan = Lan.offline();
                var display = new Display()) {
            Run terrain = lan.on(0).squash("terrain", "--json");
            terrain.awaitEvent("ready");
            String jar = Machine.TARGET.resolve("squash.jar").toString();
            Run parent = lan.on(0)
                    .with(display)
                    .exec(Machine.JAVA, "-Dos.name=Mac OS X", "-jar", jar, "player", "--name", name);
            assertThat(terrain.awaitEvent("joined").get("name").asText()).isEqualTo(name);
            assertThat(parent.handle().children()).hasSize(1);

            parent.handle().destroyForcibly();

            assertThat(terrain.awaitEvent("left").get("why").asText()).isEqualTo("quit");
        }
    }
}
