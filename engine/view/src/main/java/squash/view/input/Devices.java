package squash.view.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL32;
import squash.sim.court.Vec3;
import squash.view.settings.Key;
import squash.view.settings.Settings;

/** The keyboard, the mouse and every gamepad, as GLFW reports them. */
public final class Devices {
    private static final long LOOK_NANOS = 3_000_000;
    private static final int MOST_LOOKS = 50;
    private static final Key BACKSPACE = new Key(Key.Device.KEYBOARD, GLFW.GLFW_KEY_BACKSPACE);

    private final long window;
    private final Set<Key> held = new HashSet<>();
    private final List<Key> pressed = new ArrayList<>();
    private final List<Key> repeated = new ArrayList<>();
    private final List<FrameInput.Typed> typed = new ArrayList<>();
    private final Releases releases = new Releases();
    private final Gamepads gamepads;
    private double pointerX = -1;
    private double pointerY = -1;
    private boolean pointerMoved;

    /** Pixels for each of the units that the pointer moves in. */
    private double density = 1;

    private int measuredAtPixelsHigh;
    private boolean focused = true;

    /** {@code news} takes what the user must be told of a device. */
    public Devices(long window, Consumer<String> news) {
        this.window = window;
        gamepads = new Gamepads(new GlfwJoysticks(), Settings.usualFile().resolveSibling(""), news);
        GLFW.glfwSetKeyCallback(
                window, (w, code, scan, action, mods) -> report(new Key(Key.Device.KEYBOARD, code), action));
        GLFW.glfwSetCharCallback(window, (w, character) -> type(character));
        GLFW.glfwSetMouseButtonCallback(
                window, (w, code, action, mods) -> report(new Key(Key.Device.MOUSE, code), action));
        GLFW.glfwSetWindowFocusCallback(window, (w, gained) -> focused = gained);
        GLFW.glfwSetCursorPosCallback(window, (w, x, y) -> {
            // The first report only says where the pointer was lying when the window opened under it.
            pointerMoved |= pointerX != -1 && (x != pointerX || y != pointerY);
            pointerX = x;
            pointerY = y;
        });
    }

    /** A key as the user's own keyboard labels it: W is Z in France. */
    public static String label(Key key) {
        boolean prints = key.device() == Key.Device.KEYBOARD && key.code() <= GLFW.GLFW_KEY_WORLD_2;
        String local = prints && key.code() > GLFW.GLFW_KEY_SPACE ? GLFW.glfwGetKeyName(key.code(), 0) : null;
        return local == null || local.isBlank() ? key.name() : local.toUpperCase(Locale.ROOT);
    }

    /** All that has happened since the last call, in a picture this many pixels high. */
    public FrameInput poll(int pixelsHigh) {
        double now = GLFW.glfwGetTime();
        releases.look(held, now);
        // Gamepads serve the window in front, so that two can share a machine, or one that fills a monitor of its own.
        List<FrameInput.Pad> pads = gamepads.poll(focused || GLFW.glfwGetWindowMonitor(window) != 0, now);
        if (pixelsHigh != measuredAtPixelsHigh || pointerMoved) {
            var height = new int[1];
            GLFW.glfwGetWindowSize(window, null, height);
            if (height[0] > 0) { // or it is minimised
                density = (double) pixelsHigh / height[0];
                measuredAtPixelsHigh = pixelsHigh;
            }
        }
        var down = new HashSet<>(held);
        down.addAll(pressed);
        var pointer = new FrameInput.Pointer(pointerX * density, pixelsHigh - pointerY * density, pointerMoved);
        var input = new FrameInput(
                        down,
                        List.copyOf(pressed),
                        List.copyOf(repeated),
                        releases.take(),
                        Vec3.ZERO,
                        pointer,
                        List.of(),
                        List.copyOf(typed))
                .with(key -> true, pads);
        typed.clear();
        pressed.clear();
        repeated.clear();
        pointerMoved = false;
        return input;
    }

    /**
     * Looks at the buttons until the driver has drawn the frame, which is most of a slow frame. It keeps the processor
     * from running ahead of the driver, so it is for the moments when a release is due.
     */
    public void listenUntilDrawn() {
        long drawn = GL32.glFenceSync(GL32.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        int looks = 0;
        do {
            listen();
        } while (++looks < MOST_LOOKS
                && GL32.glClientWaitSync(drawn, GL32.GL_SYNC_FLUSH_COMMANDS_BIT, LOOK_NANOS)
                        == GL32.GL_TIMEOUT_EXPIRED);
        GL32.glDeleteSync(drawn);
        listen();
    }

    /** Takes in what has happened, which the next poll gives out. */
    public void listen() {
        GLFW.glfwPollEvents();
        double now = GLFW.glfwGetTime();
        releases.look(held, now);
        gamepads.look(now);
    }

    private void type(int character) {
        typed.add(new FrameInput.Typed(character, pressed.size()));
    }

    private void report(Key key, int action) {
        if (action != GLFW.GLFW_RELEASE && key.equals(BACKSPACE)) {
            type('\b');
        }
        if (action == GLFW.GLFW_RELEASE) {
            held.remove(key);
        } else if (held.add(key)) {
            pressed.add(key);
        } else if (action == GLFW.GLFW_REPEAT) {
            repeated.add(key);
        }
    }
}
