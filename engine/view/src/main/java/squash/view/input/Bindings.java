package squash.view.input;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Settings;

/** Which keys do what, and what to call them on the device that the user touched last. */
public final class Bindings {
    private final Function<Key, String> labels;
    private final FunctionKeyLetters secondKeys;
    private Key.Device device = Key.Device.KEYBOARD;

    public Bindings(Settings settings, Function<Key, String> labels) {
        this.labels = labels;
        secondKeys = new FunctionKeyLetters(settings, System.getProperty("os.name"));
    }

    public void notice(FrameInput input) {
        for (Key key : input.pressed()) {
            device = key.device() == Key.Device.GAMEPAD ? Key.Device.GAMEPAD : Key.Device.KEYBOARD;
        }
    }

    public boolean usesGamepad() {
        return device == Key.Device.GAMEPAD;
    }

    public boolean held(Action action, FrameInput input) {
        return !Collections.disjoint(keys(action), input.held());
    }

    public boolean pressed(Action action, FrameInput input) {
        return times(action, input) > 0;
    }

    /** A slow frame may hold several presses. */
    public int times(Action action, FrameInput input) {
        return input.pressed().isEmpty()
                ? 0
                : (int) input.pressed().stream().filter(keys(action)::contains).count();
    }

    /** The one key to name in a hint. */
    public String label(Action action) {
        return keys(action).stream()
                .min(Comparator.comparing(key -> key.device() != device))
                .map(labels)
                .orElse("no key");
    }

    /** The key that opens the menu. */
    public String menuLabel() {
        return usesGamepad() ? "Pad Start" : "Esc";
    }

    /** A gamepad has no button to spare, and a fresh ball is never wanted in a rally. */
    public Action askingForALet() {
        return usesGamepad() && keys(Action.ASK_FOR_LET).stream().noneMatch(key -> key.device() == device)
                ? Action.FRESH_BALL
                : Action.ASK_FOR_LET;
    }

    public List<String> labels(Action action) {
        return keys(action).stream().map(labels).toList();
    }

    private List<Key> keys(Action action) {
        return secondKeys.addedTo(action);
    }
}
