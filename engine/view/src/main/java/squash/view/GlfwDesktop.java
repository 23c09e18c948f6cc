package squash.view;

import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** The desktop as GLFW has it. */
final class GlfwDesktop implements Desktop {
    private final long window;
    private @Nullable List<Monitor> known;

    GlfwDesktop(long window) {
        this.window = window;
        // Else a click on a laptop would minimise the game that fills the television.
        GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_AUTO_ICONIFY, GLFW.GLFW_FALSE);
        GLFW.glfwSetMonitorCallback((monitor, change) -> known = null);
    }

    @Override
    public List<Monitor> monitors() {
        if (known == null) {
            PointerBuffer all = GLFW.glfwGetMonitors();
            known = all == null
                    ? List.of()
                    : IntStream.range(0, all.limit())
                            .mapToObj(all::get)
                            .flatMap(handle -> describe(handle).stream())
                            .toList();
        }
        return known;
    }

    @Override
    public Rectangle window() {
        int[][] box = new int[4][1];
        GLFW.glfwGetWindowPos(window, box[0], box[1]);
        GLFW.glfwGetWindowSize(window, box[2], box[3]);
        return rectangle(box);
    }

    @Override
    public void place(Rectangle place) {
        GLFW.glfwSetWindowMonitor(window, 0, place.x, place.y, place.width, place.height, GLFW.GLFW_DONT_CARE);
    }

    @Override
    public void fill(Monitor monitor) {
        GLFWVidMode mode = GLFW.glfwGetVideoMode(monitor.handle());
        if (mode != null) {
            GLFW.glfwSetWindowMonitor(window, monitor.handle(), 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    private static Optional<Monitor> describe(long handle) {
        GLFWVidMode mode = GLFW.glfwGetVideoMode(handle);
        if (mode == null) {
            return Optional.empty();
        }
        int[][] bounds = {{0}, {0}, {mode.width()}, {mode.height()}};
        int[][] free = new int[4][1];
        var scale = new float[1];
        GLFW.glfwGetMonitorPos(handle, bounds[0], bounds[1]);
        GLFW.glfwGetMonitorWorkarea(handle, free[0], free[1], free[2], free[3]);
        GLFW.glfwGetMonitorContentScale(handle, scale, null);
        int platform = GLFW.glfwGetPlatform();
        // Wayland gives a monitor's size in pixels, and a window's in larger units.
        double unit = platform == GLFW.GLFW_PLATFORM_WAYLAND ? Math.max(1, scale[0]) : 1;
        Rectangle room = rectangle(free);
        room.setSize((int) (room.width / unit), (int) (room.height / unit));
        boolean inPixels = platform == GLFW.GLFW_PLATFORM_WIN32 || platform == GLFW.GLFW_PLATFORM_X11;
        return Optional.of(new Monitor(
                handle,
                String.valueOf(GLFW.glfwGetMonitorName(handle)),
                rectangle(bounds),
                room,
                inPixels ? scale[0] : 1));
    }

    private static Rectangle rectangle(int[][] box) {
        return new Rectangle(box[0][0], box[1][0], box[2][0], box[3][0]);
    }
}
