package squash.view;

import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the window a size that suits its monitor, takes it to the one that is chosen, and fills that if asked. */
final class WindowPlacement {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    /** Of a monitor's width. A television often says nothing of how far away it is seen from. */
    private static final double LEAST_SHARE = 0.5;

    /** Of a monitor's free room, so that the title bar fits too. */
    private static final double MOST_SHARE = 0.9;

    private final Desktop desktop;
    private Desktop.@Nullable Monitor filled;
    private Rectangle windowed;
    private int lastChosen;

    /** The engine resets GLFW's hints, {@code GLFW_SCALE_TO_MONITOR} among them, so the window is enlarged here. */
    WindowPlacement(Desktop desktop) {
        this.desktop = desktop;
        windowed = desktop.window();
        monitorOf(windowed)
                .map(WindowPlacement::suiting)
                .filter(place -> place.width > WIDTH)
                .ifPresent(desktop::place);
    }

    /** {@code chosen} counts the monitors from 1. With 0, or one that is not there, the window stays on its own. */
    void follow(boolean full, int chosen) {
        List<Desktop.Monitor> monitors = desktop.monitors();
        Desktop.Monitor wanted = chosen >= 1 && chosen <= monitors.size() ? monitors.get(chosen - 1) : null;
        if (full) {
            fill(wanted, monitors);
        } else if (filled != null) {
            filled = null;
            desktop.place(monitorOf(windowed)
                    .filter(under -> !holds(under, windowed))
                    .map(WindowPlacement::suiting)
                    .orElse(windowed));
        } else if (chosen != lastChosen
                && wanted != null
                && !monitorOf(desktop.window()).equals(Optional.of(wanted))) {
            desktop.place(suiting(wanted));
        }
        lastChosen = chosen;
    }

    private void fill(Desktop.@Nullable Monitor wanted, List<Desktop.Monitor> monitors) {
        if (filled == null) {
            windowed = desktop.window();
        } else if (wanted == null ? monitors.contains(filled) : wanted.equals(filled)) {
            return;
        }
        Optional.ofNullable(wanted).or(() -> monitorOf(windowed)).ifPresent(monitor -> {
            filled = monitor;
            // Some window managers fill the monitor that the window is on, whichever is asked for.
            if (!monitorOf(desktop.window()).equals(Optional.of(monitor))) {
                desktop.place(suiting(monitor));
            }
            desktop.fill(monitor);
        });
    }

    /** The one under its middle, or else the main one. */
    private Optional<Desktop.Monitor> monitorOf(Rectangle window) {
        return desktop.monitors().stream()
                .filter(monitor -> monitor.bounds().contains(window.getCenterX(), window.getCenterY()))
                .findFirst()
                .or(() -> desktop.monitors().stream().findFirst());
    }

    /** Some Wayland desktops end a program that leaves the full screen for a larger window. */
    private static boolean holds(Desktop.Monitor monitor, Rectangle window) {
        return monitor.bounds().intersects(window)
                && window.width <= monitor.free().width
                && window.height <= monitor.free().height;
    }

    private static Rectangle suiting(Desktop.Monitor monitor) {
        Rectangle free = monitor.free();
        double most = MOST_SHARE * Math.min(free.getWidth() / WIDTH, free.getHeight() / HEIGHT);
        double scale = Math.min(most, Math.max(monitor.scale(), LEAST_SHARE * free.width / WIDTH));
        int width = (int) Math.round(scale * WIDTH);
        int height = (int) Math.round(scale * HEIGHT);
        return new Rectangle(free.x + (free.width - width) / 2, free.y + (free.height - height) / 2, width, height);
    }
}
