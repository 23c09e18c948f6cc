package squash.launcher.console;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTError;
import java.awt.AWTEvent;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import squash.assets.AppIcon;
import squash.launcher.system.Failure;
import squash.launcher.system.TilingDesktop;
import squash.view.GameWindow;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** What every Swing window shares: its theme, its icon, its keys and its thread. */
public final class SwingTheme {
    public static final Setting<Boolean> DARK = Setting.flag("launcher.dark", true);

    private SwingTheme() {}

    /** Installs the theme that the user chose, or fails if there is no display to show it on. */
    public static void install(Settings settings, Consumer<String> complaints) {
        Screen.require();
        if (GameWindow.hasWaylandAlone()) {
            throw Failure.of("cannot open this window (it needs XWayland, and DISPLAY is not set)."
                    + " `squash play` and `squash practise` work on Wayland alone.");
        }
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
        loadTheToolkit(complaints);
        showAnswersAtOnce();
        TilingDesktop.suitTheDesktop();
        FlatLaf.registerCustomDefaultsSource("squash.launcher.theme");
        switchTo(settings.get(DARK));
    }

    /**
     * The first use of the toolkit loads the screen readers that Java is told of. If that fails, later uses go on
     * without.
     */
    private static void loadTheToolkit(Consumer<String> complaints) {
        try {
            Toolkit.getDefaultToolkit();
        } catch (AWTError | LinkageError missing) {
            complaints.accept(
                    "going on without the screen reader that Java is told of (" + missing.getMessage() + ").");
        }
    }

    /**
     * On X11, Java holds back what it has drawn for up to 100 ms after it last sent anything. The first wait lets the
     * event be handled, and the second lets its painting be done.
     */
    private static void showAnswersAtOnce() {
        Toolkit toolkit = Toolkit.getDefaultToolkit();
        toolkit.addAWTEventListener(
                event -> SwingUtilities.invokeLater(() -> SwingUtilities.invokeLater(toolkit::sync)),
                AWTEvent.MOUSE_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
    }

    /** Changes the theme of the windows that are open too. */
    public static void switchTo(boolean dark) {
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    /** Gives a frame the game's icon, and leaves it to {@code close} what its close button does. */
    public static void dress(JFrame frame, Runnable close) {
        frame.setIconImages(Stream.of(32, 128).map(AppIcon::image).toList());
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent closing) {
                close.run();
            }
        });
    }

    /** For a key that is pressed anywhere in the window. */
    public static void onKey(RootPaneContainer window, String key, Runnable action) {
        window.getRootPane()
                .registerKeyboardAction(
                        pressed -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** Does slow work on another thread, and hands its result over on Swing's. */
    @SuppressWarnings("FutureReturnValueIgnored") // the result goes to `then`
    public static <T> void offThread(Supplier<T> work, Consumer<T> then) {
        CompletableFuture.supplyAsync(work).thenAcceptAsync(then, SwingUtilities::invokeLater);
    }

    /** Does the work on Swing's thread, and waits for it. */
    public static <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
    }
}
