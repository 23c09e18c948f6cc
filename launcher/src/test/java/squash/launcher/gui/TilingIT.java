package squash.launcher.gui;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The jar itself, whose manifest is part of the remedy, under a window manager that frames no window. */
@Tag("full")
class TilingIT {
    private static final int PLAY_RGB = 0xD7263D;
    private static final int TABLE_RGB = 0x262A35;

    @TempDir
    Path folder;

    @Test
    void theLauncherFillsItsTileUnderBspwm() {
        try (var display = new Display();
                var lan = Lan.offline()) {
            Run launcher = underBspwm(lan, display).squash("launcher");
            display.awaitWindow(launcher, "LAN Squash launcher");

            launcher.await("Play at the right edge of the screen", () -> {
                BufferedImage screen = display.look("root", "launcher-tiled");
                return (screen.getRGB(screen.getWidth() - 40, 100) & 0xFFFFFF) == PLAY_RGB;
            });
        }
    }

    @Test
    void soDoesTheSniffer() {
        try (var display = new Display(1920, 1200);
                var lan = Lan.offline()) {
            Run sniffer = underBspwm(lan, display).squash("sniff", "--gui");
            display.awaitWindow(sniffer, "LAN Squash sniffer.*");

            sniffer.await("a table in the far corner of the screen", () -> {
                BufferedImage screen = display.look("root", "sniffer-tiled");
                return (screen.getRGB(screen.getWidth() - 60, screen.getHeight() - 120) & 0xFFFFFF) == TABLE_RGB;
            });
        }
    }

    private Machine underBspwm(Lan lan, Display display) {
        Machine.assumeInstalled("bspwm");
        Machine machine = lan.on(0)
                .with(display)
                .with("BSPWM_SOCKET", folder.resolve("bspwm").toString());
        // The display is asked, since bspc can wait for ever on a bspwm that has only just started.
        machine.exec("bspwm")
                .await(
                        "bspwm to manage the display",
                        () -> machine.exec("xdotool", "get_num_desktops").awaitExit() == 0);
        return machine;
    }
}
