package squash.view;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** Fills the monitor that the window is on, at its own resolution, and puts the window back as it was. */
final class FullScreen {
    private final long window;
    private final int[] x = new int[1];
    private final int[] y = new int[1];
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private boolean full;

    FullScreen(long window) {
        this.window = window;
    }

    void set(boolean wanted) {
        if (wanted && !full) {
            GLFW.glfwGetWindowPos(window, x, y);
            GLFW.glfwGetWindowSize(window, width, height);
            long monitor = monitorAt(x[0] + width[0] / 2, y[0] + height[0] / 2);
            GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
            if (mode != null) {
                GLFW.glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
            }
        } else if (full && !wanted) {
            GLFW.glfwSetWindowMonitor(window, 0, x[0], y[0], width[0], height[0], GLFW.GLFW_DONT_CARE);
        }
        full = wanted;
    }

    private static long monitorAt(int x, int y) {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        var left = new int[1];
        var top = new int[1];
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            GLFWVidMode mode = GLFW.glfwGetVideoMode(monitors.get(i));
            GLFW.glfwGetMonitorPos(monitors.get(i), left, top);
            if (mode != null
                    && x >= left[0]
                    && x < left[0] + mode.width()
                    && y >= top[0]
                    && y < top[0] + mode.height()) {
                return monitors.get(i);
            }
        }
        return GLFW.glfwGetPrimaryMonitor();
    }
}
