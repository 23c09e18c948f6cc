package squash.view.settings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import squash.sim.court.Labelled;
import squash.sim.player.Shot;

/** Everything that a key can be bound to, with its default keys: for one player, and for two at one keyboard. */
public enum Action {
    FORWARD("Run forward", "W, Up, Pad Up", "W", "Up"),
    LEFT("Run left", "A, Left, Pad Left", "A", "Left"),
    BACK("Run back", "S, Down, Pad Down", "S", "Down"),
    RIGHT("Run right", "D, Right, Pad Right", "D", "Right"),
    // A cheap keyboard drops the third or fourth key that is held, but seldom a Ctrl.
    DRIVE("Drive", "Space, Left Click, Pad A", "Space, Ctrl, Left Click", "Slash, Right Ctrl"),
    DROP("Drop", "J, Z, Right Click, Pad X", "Z, Right Click", "J"),
    LOB("Lob", "K, X, Middle Click, Pad Y", "X, Middle Click", "K"),
    BOAST("Boast", "L, C, Mouse 4, Pad B", "C, Mouse 4", "L"),
    READY("Ready", "Enter, R, Pad RB", "R", "Enter"),
    FRESH_BALL("Fresh ball", "B, Pad LB", "B", "N"),
    OTHER_BOX("Other box, or side", "Tab, Pad LS", "Tab", "Backspace"),
    SIT_OUT("Sit out", "O", "5", "0"),
    PAUSE("Pause", Use.PLAY, "P"),
    CAMERA("Camera", Use.ALWAYS, "V, Pad Back"),
    MUTE("Mute", Use.ALWAYS, "M"),
    HELP("Show the keys", Use.ALWAYS, "F1"),
    NETWORK("Network graph", Use.ALWAYS, "F3"),
    FULL_SCREEN("Full screen", Use.ALWAYS, "F11"),
    REPLAY_PAUSE("Pause the replay", Use.REPLAY, "Space, Pad A"),
    REWIND("Back 5 seconds", Use.REPLAY, "Left, Pad Left"),
    SKIP("On 5 seconds", Use.REPLAY, "Right, Pad Right"),
    SLOWER("Slower", Use.REPLAY, "Down, Pad Down"),
    FASTER("Faster", Use.REPLAY, "Up, Pad Up"),
    PREVIOUS_RALLY("Previous rally", Use.REPLAY, "P, Page Up, Pad LB"),
    NEXT_RALLY("Next rally", Use.REPLAY, "N, Page Down, Pad RB"),
    INSTANT_REPLAY("Instant replay", Use.ALWAYS, "I, Pad RS"),
    SCREENSHOT("Screenshot", Use.ALWAYS, "F12"),
    ASK_FOR_LET("Ask for a let", "E", "E", "Backslash");

    /** When an action is live. Nobody plays in a replay, so those two may share keys. */
    public enum Use {
        PLAY,
        REPLAY,
        ALWAYS
    }

    private final String label;
    private final Use use;

    @SuppressWarnings("ImmutableEnumChecker") // records of an unmodifiable list and pure functions
    private final Map<KeyLayout, Setting<List<Key>>> keys;

    Action(String label, Use use, String defaults) {
        this.label = label;
        this.use = use;
        keys = Map.of(KeyLayout.WHOLE, setting("key.", defaults));
    }

    /** Something that each player does for themselves. */
    Action(String label, String whole, String first, String second) {
        this.label = label;
        use = Use.PLAY;
        keys = Map.of(
                KeyLayout.WHOLE,
                setting("key.", whole),
                KeyLayout.FIRST,
                setting("key.first.", first),
                KeyLayout.SECOND,
                setting("key.second.", second));
    }

    private Setting<List<Key>> setting(String prefix, String defaults) {
        return new Setting<>(
                prefix + Labelled.spelling(name()),
                Key.listed(defaults).orElseThrow(),
                "key names with commas between them",
                Key::listed,
                bound -> bound.stream().map(Key::name).collect(joining(", ")));
    }

    public String label() {
        return label;
    }

    public Use use() {
        return use;
    }

    public Setting<List<Key>> keys() {
        return keys(KeyLayout.WHOLE);
    }

    public Setting<List<Key>> keys(KeyLayout layout) {
        return Objects.requireNonNull(keys.get(isPersonal() ? layout : KeyLayout.WHOLE));
    }

    /** Whether two who share a keyboard each have keys of their own for it. */
    public boolean isPersonal() {
        return keys.size() > 1;
    }

    /** The one that plays this shot. */
    public static Action of(Shot shot) {
        return switch (shot) {
            case DRIVE -> DRIVE;
            case DROP -> DROP;
            case LOB -> LOB;
            case BOAST -> BOAST;
        };
    }
}
