package squash.launcher.rig;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import squash.launcher.cli.Main;

/**
 * Runs a command, and keeps a file of what its Swing windows show and where, as a screen reader would find it. It
 * changes nothing: a test reads the file, and clicks with the real mouse.
 */
public final class Spotter {
    static final String FILE = "on-screen";

    private static final Set<Window> ARRIVED = new HashSet<>();

    private Spotter() {}

    public static void main(String[] args) {
        var spotter = new Thread(Spotter::watch, "spotter");
        spotter.setDaemon(true);
        spotter.start();
        Main.main(args);
    }

    private static void watch() {
        try {
            while (true) {
                Thread.sleep(150);
                var lines = new ArrayList<String>();
                SwingUtilities.invokeAndWait(() -> Stream.of(Window.getWindows())
                        .filter(Spotter::takesClicks)
                        .forEach(window -> describe(window, lines)));
                Files.move(Files.write(Path.of(FILE + ".new"), lines), Path.of(FILE), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** Swing calls a window showing before the display does. Once it has had the focus, it is really there. */
    private static boolean takesClicks(Window window) {
        if (window.isFocused()) {
            ARRIVED.add(window);
        }
        return ARRIVED.contains(window);
    }

    private static void describe(Component part, List<String> lines) {
        if (!part.isShowing()) {
            return;
        }
        // A layout that is still due would move the part after its place had been read.
        part.validate();
        Point corner = part.getLocationOnScreen();
        var context = part.getAccessibleContext();
        String middle = (corner.x + part.getWidth() / 2) + "\t" + (corner.y + part.getHeight() / 2) + "\t";
        if (context != null && context.getAccessibleName() != null) {
            lines.add(middle + context.getAccessibleName());
        }
        if (part instanceof JTextComponent field) {
            field.getText().lines().forEach(line -> lines.add(middle + line));
        } else if (part instanceof JList<?> list) {
            for (int i = 0; i < list.getModel().getSize(); i++) {
                var cell = list.getCellBounds(i, i);
                lines.add((corner.x + cell.width / 2) + "\t" + (corner.y + (int) cell.getCenterY()) + "\t"
                        + context.getAccessibleChild(i).getAccessibleContext().getAccessibleName());
            }
        } else if (part instanceof Container container) {
            Stream.of(container.getComponents()).forEach(child -> describe(child, lines));
        }
    }
}
