package squash.view.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryUtil;
import squash.sim.court.Vec3;
import squash.view.settings.Key;

/** The joysticks as GLFW reports them. */
final class GlfwJoysticks implements Joysticks {
    private static final int LEAST_AXES = 2;
    private static final int LEAST_BUTTONS = 6;

    private final GLFWGamepadState pad = GLFWGamepadState.create();

    @Override
    public List<Joystick> present() {
        var present = new ArrayList<Joystick>();
        for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST; id++) {
            String guid = GLFW.glfwGetJoystickGUID(id);
            if (guid != null) {
                FloatBuffer axes = GLFW.glfwGetJoystickAxes(id);
                ByteBuffer buttons = GLFW.glfwGetJoystickButtons(id);
                present.add(new Joystick(
                        id,
                        guid,
                        String.valueOf(GLFW.glfwGetJoystickName(id)),
                        axes != null
                                && buttons != null
                                && axes.limit() >= LEAST_AXES
                                && buttons.limit() >= LEAST_BUTTONS,
                        buttons != null
                                && IntStream.range(0, buttons.limit())
                                        .anyMatch(button -> buttons.get(button) == GLFW.GLFW_PRESS)));
            }
        }
        return present;
    }

    @Override
    public Optional<State> stateOf(int id) {
        if (!GLFW.glfwGetGamepadState(id, pad)) {
            return Optional.empty();
        }
        Set<Key> held = IntStream.rangeClosed(0, GLFW.GLFW_GAMEPAD_BUTTON_LAST)
                .filter(button -> pad.buttons(button) == GLFW.GLFW_PRESS)
                .mapToObj(button -> new Key(Key.Device.GAMEPAD, button))
                .collect(Collectors.toSet());
        return Optional.of(new State(
                held, new Vec3(pad.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X), 0, pad.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y))));
    }

    @Override
    public void addMappings(String lines) {
        ByteBuffer text = MemoryUtil.memUTF8(lines);
        try {
            GLFW.glfwUpdateGamepadMappings(text);
        } finally {
            MemoryUtil.memFree(text);
        }
    }

    /** No call lists them, but they lie in the library's file as plain text. */
    @Override
    public String builtInMappings() {
        String library = GLFW.getLibrary().getPath();
        try {
            return library == null ? "" : Files.readString(Path.of(library), StandardCharsets.ISO_8859_1);
        } catch (IOException | InvalidPathException unreadable) {
            return "";
        }
    }
}
