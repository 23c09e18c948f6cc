package squash.view.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;

/** Something to press: a key by its place on a US keyboard, or a button. The code is GLFW's for that device. */
public record Key(Device device, int code) {
    public enum Device {
        KEYBOARD,
        MOUSE,
        GAMEPAD
    }

    public static final Key CLICK = new Key(Device.MOUSE, GLFW.GLFW_MOUSE_BUTTON_LEFT);

    private static final Map<Key, String> NAMES = new HashMap<>();

    static {
        keys(GLFW.GLFW_KEY_SPACE, "Space");
        keys(GLFW.GLFW_KEY_APOSTROPHE, "Apostrophe");
        keys(GLFW.GLFW_KEY_COMMA, "Comma,Minus,Period,Slash,0,1,2,3,4,5,6,7,8,9");
        keys(GLFW.GLFW_KEY_SEMICOLON, "Semicolon");
        keys(GLFW.GLFW_KEY_EQUAL, "Equals");
        keys(GLFW.GLFW_KEY_A, "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z");
        keys(GLFW.GLFW_KEY_LEFT_BRACKET, "Left Bracket,Backslash,Right Bracket");
        keys(GLFW.GLFW_KEY_GRAVE_ACCENT, "Grave");
        keys(GLFW.GLFW_KEY_WORLD_1, "World 1,World 2");
        keys(GLFW.GLFW_KEY_ESCAPE, "Esc,Enter,Tab,Backspace,Insert,Delete,Right,Left,Down,Up");
        keys(GLFW.GLFW_KEY_PAGE_UP, "Page Up,Page Down,Home,End");
        keys(GLFW.GLFW_KEY_CAPS_LOCK, "Caps Lock");
        keys(GLFW.GLFW_KEY_F1, "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12");
        IntStream.range(0, 10).forEach(digit -> keys(GLFW.GLFW_KEY_KP_0 + digit, "Num " + digit));
        keys(GLFW.GLFW_KEY_KP_DECIMAL, "Num Point,Num Divide,Num Times,Num Minus,Num Plus,Num Enter");
        keys(GLFW.GLFW_KEY_LEFT_SHIFT, "Shift,Ctrl,Alt");
        keys(GLFW.GLFW_KEY_RIGHT_SHIFT, "Right Shift,Right Ctrl,Right Alt");
        name(Device.MOUSE, GLFW.GLFW_MOUSE_BUTTON_LEFT, "Left Click,Right Click,Middle Click,Mouse 4,Mouse 5");
        name(Device.GAMEPAD, GLFW.GLFW_GAMEPAD_BUTTON_A, "Pad A,Pad B,Pad X,Pad Y,Pad LB,Pad RB,Pad Back,Pad Start");
        name(Device.GAMEPAD, GLFW.GLFW_GAMEPAD_BUTTON_LEFT_THUMB, "Pad LS,Pad RS,Pad Up,Pad Right,Pad Down,Pad Left");
    }

    /** The keys of one device whose codes follow one another. */
    private static void name(Device device, int firstCode, String names) {
        int code = firstCode;
        for (String name : names.split(",", -1)) {
            NAMES.put(new Key(device, code++), name);
        }
    }

    private static void keys(int firstCode, String names) {
        name(Device.KEYBOARD, firstCode, names);
    }

    public static Optional<Key> named(String name) {
        String bare = Setting.bare(name);
        return NAMES.keySet().stream()
                .filter(key -> Setting.bare(key.name()).equals(bare))
                .findFirst();
    }

    /** The keys in a list such as "W, Up", or nothing if any of them is unknown. */
    static Optional<List<Key>> listed(String names) {
        var keys = Stream.of(names.split(",", -1))
                .filter(name -> !name.isBlank())
                .map(Key::named)
                .toList();
        return keys.contains(Optional.<Key>empty())
                ? Optional.empty()
                : Optional.of(keys.stream().map(Optional::orElseThrow).toList());
    }

    public boolean opensMenu() {
        return name().equals("Esc") || name().equals("Pad Start");
    }

    /** Whether the settings file can name it, and the menu does not need it. */
    public boolean bindable() {
        return NAMES.containsKey(this) && !opensMenu();
    }

    public String name() {
        return NAMES.getOrDefault(this, "?");
    }
}
