package squash.view.input;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.KeyLayout;
import squash.view.settings.KeySlot;
import squash.view.settings.Settings;

/** Which keys do what, and what to call them on the device that the user touched last. */
public final class Bindings {
    private final Settings settings;
    private final Function<Key, String> labels;
    private final FunctionKeyLetters secondKeys;
    private Key.Device device = Key.Device.KEYBOARD;
    private KeyLayout layout = KeyLayout.WHOLE;

    public Bindings(Settings settings, Function<Key, String> labels) {
        this.settings = settings;
        this.labels = labels;
        secondKeys = new FunctionKeyLetters(settings, System.getProperty("os.name"));
    }

    public void notice(FrameInput input) {
        for (Key key : input.pressed()) {
            device = key.device() == Key.Device.GAMEPAD ? Key.Device.GAMEPAD : Key.Device.KEYBOARD;
        }
    }

    /** For a player who has this much of the keyboard, or with none a gamepad alone. */
    void use(Optional<KeyLayout> keys) {
        layout = keys.orElse(KeyLayout.WHOLE);
        if (keys.isEmpty() || layout != KeyLayout.WHOLE) {
            device = keys.isEmpty() ? Key.Device.GAMEPAD : Key.Device.KEYBOARD;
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

    /** Since the last of its keys came up, if one did during this frame. */
    OptionalDouble secondsSinceRelease(Action action, FrameInput input) {
        return keys(action).stream()
                .flatMap(key -> Stream.ofNullable(input.released().get(key)))
                .mapToDouble(Double::doubleValue)
                .min();
    }

    /** A slow frame may hold several presses. */
    public int times(Action action, FrameInput input) {
        return count(action, input.pressed());
    }

    /** Counting each repeat of a key that is held. */
    public int timesWithRepeats(Action action, FrameInput input) {
        return times(action, input) + count(action, input.repeated());
    }

    private int count(Action action, List<Key> among) {
        return among.isEmpty()
                ? 0
                : (int) among.stream().filter(keys(action)::contains).count();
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

    public List<String> labels(KeySlot slot) {
        return keys(slot.action(), slot.layout()).stream().map(labels).toList();
    }

    List<Key> keys(Action action) {
        return keys(action, layout);
    }

    private List<Key> keys(Action action, KeyLayout part) {
        return action.isPersonal() ? settings.get(action.keys(part)) : secondKeys.addedTo(action);
    }

    /** Whether the user says yes to a card. Space is no answer, since it may still be pressed for a shot. */
    public boolean confirms(FrameInput input) {
        return pressed(Action.READY, input)
                || input.pressed().stream().anyMatch(key -> key.name().equals("Pad A"));
    }
}
