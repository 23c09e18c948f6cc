package squash.launcher.rig;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.MouseEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import squash.launcher.Main;

/**
 * Runs a command, and keeps a file of what its Swing windows show and where, as a screen reader would find it. It
 * changes nothing: a test reads the file, and clicks with the real mouse.
 *
 * <p>Places are given within their window. With no window manager, AWT now and then takes a window that it has just
 * centred to be at the screen's corner, and never learns better.
 */
public final class Spotter {
    /**
     * With tabs between: first {@link #DOWN} or {@link #UP}, a count, and the texts that were pressed on; then a line
     * for each text, with its window's title, x, y and the text.
     */
    static final String FILE = "on-screen";

    /** The text of a line for the window that has the keyboard. Another has the name of its field after it. */
    static final String FOCUS = "(focus)";

    static final String DOWN = "down";
    static final String UP = "up";

    /** Follows {@link #UP} if what was pressed had moved from under the pointer by then. */
    static final String SLIPPED = "(slipped)";

    private static final Set<Window> ARRIVED = new HashSet<>();
    private static final Semaphore NEWS = new Semaphore(0);
    private static String mouse = UP + "\t0";
    private static int mouseEvents;

    private record Spot(Rectangle place, String text) {}

    private Spotter() {}

    public static void main(String[] args) {
        var spotter = new Thread(Spotter::watch, "spotter");
        spotter.setDaemon(true);
        spotter.start();
        Main.main(args);
    }

    private static void watch() {
        try {
            // The command has things to settle before AWT starts.
            while (Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(thread -> thread.getName().startsWith("AWT-EventQueue"))) {
                Thread.sleep(100);
            }
            Toolkit.getDefaultToolkit().addAWTEventListener(Spotter::noteTheMouse, AWTEvent.MOUSE_EVENT_MASK);
            while (true) {
                NEWS.tryAcquire(100, TimeUnit.MILLISECONDS);
                var lines = new ArrayList<String>();
                SwingUtilities.invokeAndWait(() -> {
                    lines.add(mouse);
                    Stream.of(Window.getWindows())
                            .filter(Spotter::takesClicks)
                            .forEach(window -> describeWindow(window, lines));
                });
                Files.move(Files.write(Path.of(FILE + ".new"), lines), Path.of(FILE), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (Exception e) {
            // Or the test would wait in vain on a stale file.
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    private static void noteTheMouse(AWTEvent event) {
        if (event instanceof MouseEvent click && click.getID() == MouseEvent.MOUSE_PRESSED) {
            Window window = (Window) SwingUtilities.getRoot(click.getComponent());
            Point at = SwingUtilities.convertPoint(click.getComponent(), click.getPoint(), window);
            mouse = DOWN + "\t" + ++mouseEvents + "\t"
                    + spotsIn(window).stream()
                            .filter(spot -> spot.place().contains(at))
                            .map(Spot::text)
                            .collect(Collectors.joining("\t"));
            NEWS.release();
        } else if (event instanceof MouseEvent click && click.getID() == MouseEvent.MOUSE_RELEASED) {
            mouse = UP + "\t" + ++mouseEvents + (click.getComponent().contains(click.getPoint()) ? "" : "\t" + SLIPPED);
            NEWS.release();
        }
    }

    /**
     * Swing calls a window showing before the display does. Once it has had the focus, it is really there. One that
     * lies under a modal dialog takes no clicks.
     */
    private static boolean takesClicks(Window window) {
        if (!window.isShowing()) {
            ARRIVED.remove(window);
        } else if (window.isFocused()) {
            ARRIVED.add(window);
        }
        return ARRIVED.contains(window)
                && Stream.of(window.getOwnedWindows())
                        .noneMatch(owned -> owned instanceof Dialog dialog && dialog.isModal() && dialog.isShowing());
    }

    private static void describeWindow(Window window, List<String> lines) {
        String title = window.getAccessibleContext().getAccessibleName();
        if (window.isFocused()) {
            lines.add(title + "\t0\t0\t" + FOCUS);
            // A field may have its name from a panel that it is part of.
            for (Component part = window.getFocusOwner(); part != null; part = part.getParent()) {
                lines.add(
                        title + "\t0\t0\t" + FOCUS + part.getAccessibleContext().getAccessibleName());
            }
        }
        // A layout that is still due would move a part after its place had been read.
        window.validate();
        for (Spot spot : spotsIn(window)) {
            lines.add(title + "\t" + (int) spot.place().getCenterX() + "\t"
                    + (int) spot.place().getCenterY() + "\t" + spot.text());
        }
    }

    private static List<Spot> spotsIn(Window window) {
        var spots = new ArrayList<Spot>();
        describe(window, window, spots);
        return spots;
    }

    private static void describe(Component part, Window window, List<Spot> spots) {
        // A field has its caption's text as its name, and it is the field that takes a click.
        if (!part.isShowing() || (part instanceof JLabel caption && caption.getLabelFor() != null)) {
            return;
        }
        Rectangle place = SwingUtilities.convertRectangle(part, new Rectangle(part.getSize()), window);
        var context = part.getAccessibleContext();
        if (context != null && context.getAccessibleName() != null) {
            context.getAccessibleName().lines().forEach(line -> spots.add(new Spot(place, line)));
        }
        if (part instanceof JTextComponent field) {
            field.getText().lines().forEach(line -> spots.add(new Spot(place, line)));
        }
        if (part instanceof JList<?> list) {
            for (int i = 0; i < list.getModel().getSize(); i++) {
                spots.add(new Spot(
                        SwingUtilities.convertRectangle(list, list.getCellBounds(i, i), window),
                        String.valueOf(context.getAccessibleChild(i)
                                .getAccessibleContext()
                                .getAccessibleName())));
            }
        } else if (part instanceof Container container) {
            Stream.of(container.getComponents()).forEach(child -> describe(child, window, spots));
        }
    }
}
