package squash.launcher.release;

import java.io.File;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;

/** What real processes make of a court that needs a later release. */
@Execution(ExecutionMode.CONCURRENT)
@Tag("full")
class ClosedCourtIT {
    @Test
    void thePresentCodeListsItAndSaysToUpdate() {
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(2), display, "launcher")) {
            hostAClosedCourt(lan.on(1));
            desk.await("<html>cave · arcade · 1 player · 10.77.0.1");
            desk.await("update to join");
            display.screenshot("root", "launcher-too-new");
            desk.run().stop();

            lan.on(2).squash("list", "--duration", "90").awaitOut("1 ball  update to join");
            lan.on(2).squash("list", "10.77.0.1", "--json", "--duration", "90").awaitOut("\"tooNew\":true");
            lan.on(2).squash("bot").awaitErr("at 10.77.0.1 needs a newer LAN Squash: update to join.");
        }
    }

    private static void hostAClosedCourt(Machine machine) {
        String classes =
                Machine.TARGET.resolve("squash.jar") + File.pathSeparator + Machine.TARGET.resolve("test-classes");
        machine.exec(Machine.JAVA, "-XX:TieredStopAtLevel=1", "-cp", classes, LaterRelease.class.getName());
    }
}
