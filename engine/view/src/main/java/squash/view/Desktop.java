package squash.view;

import java.awt.Rectangle;
import java.util.List;

/** The monitors, and the game's window among them. Places and sizes are in the desktop's own units. */
interface Desktop {
    /**
     * One monitor.
     *
     * @param free what the task bars leave of it
     * @param scale how much larger the user wants things there; 1 where the desktop enlarges a window by itself
     */
    record Monitor(long handle, String name, Rectangle bounds, Rectangle free, double scale) {}

    /** The main one first. It is cheap enough to ask in every frame. */
    List<Monitor> monitors();

    Rectangle window();

    /** Makes it an ordinary window, there. */
    void place(Rectangle window);

    /** At the monitor's own resolution. */
    void fill(Monitor monitor);
}
