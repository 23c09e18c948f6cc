package squash.launcher.console;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.util.List;
import java.util.stream.Stream;
import squash.assets.AppIcon;
import squash.launcher.system.Failure;
import squash.launcher.system.TilingDesktop;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** The theme of every Swing window. */
public final class SwingTheme {
    public static final Setting<Boolean> DARK = Setting.flag("launcher.dark", true);

    private SwingTheme() {}

    /** Installs the theme that the user chose, or fails if there is no display to show it on. */
    public static void install(Settings settings) {
        Screen.require();
        System.setProperty("apple.awt.application.name", "LAN Squash");
        System.setProperty("apple.awt.application.appearance", "system");
        System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS"); // so that Command-Q asks first, too
        if (GraphicsEnvironment.isHeadless()) {
            throw Failure.of("cannot open a window (this Java is headless). Install a full JDK, not a headless one.");
        }
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | LinkageError e) {
            throw Screen.failure("cannot open a window (" + e.getMessage() + ")");
        }
        TilingDesktop.suitTheDesktop();
        FlatLaf.registerCustomDefaultsSource("squash.launcher.theme");
        switchTo(settings.get(DARK));
    }

    /** Changes the theme of the windows that are open too. */
    public static void switchTo(boolean dark) {
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    public static List<Image> icons() {
        return Stream.of(32, 128).<Image>map(AppIcon::image).toList();
    }
}
