package squash.view;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.lwjgl.system.Configuration;
import squash.view.feed.Feed;
import squash.view.settings.Settings;

/** The way into the game's window. */
public final class GameWindow {
    /** Held here because the logging system forgets the level of a logger that nobody holds. */
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

    private GameWindow() {}

    /** Why no window can open here, where that is plain without trying. */
    public static Optional<String> missingDisplay() {
        String system = System.getProperty("os.name");
        boolean found = system.startsWith("Windows")
                || system.startsWith("Mac")
                || !System.getenv().getOrDefault("DISPLAY", "").isBlank()
                || !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isBlank();
        return found ? Optional.empty() : Optional.of("DISPLAY is not set");
    }

    /**
     * Shows the feed until the user leaves or it is over. On macOS this must be the main thread, of a JVM started with
     * {@code -XstartOnFirstThread}.
     *
     * @param complaints takes one line for each thing that is wrong but not fatal, such as a bad setting
     */
    public static void open(Feed feed, Consumer<String> complaints) throws WindowFailure {
        var missing = missingDisplay();
        if (missing.isPresent()) {
            throw new WindowFailure("cannot open a window (" + missing.get() + ")", null);
        }
        quieten();
        new GameApplication(feed, Settings.load(complaints)).runToEnd();
    }

    /** Not every Wayland desktop gives a window a title bar, so XWayland is better where there is one. */
    static boolean prefersX11(Map<String, String> environment) {
        return !environment.getOrDefault("DISPLAY", "").isBlank();
    }

    /** Whether the game's window can open, and no window of Swing's. */
    public static boolean hasWaylandAlone() {
        return !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isBlank() && !prefersX11(System.getenv());
    }

    /** Java2D only draws on images here, and must leave the screen to GLFW. */
    static void quieten() {
        System.setProperty("java.awt.headless", "true");
        ENGINE_LOG.setLevel(Level.OFF);
        if (!Configuration.DEBUG.get(false)) {
            // A library that will not load gets five lines of advice for programmers, before our own one.
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
        }
    }
}
