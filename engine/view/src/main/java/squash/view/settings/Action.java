package squash.view.settings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.player.Shot;

/** Everything that a key can be bound to, with its default keys. */
public enum Action {
    FORWARD("Run forward", Use.PLAY, "W, Up, Pad Up"),
    LEFT("Run left", Use.PLAY, "A, Left, Pad Left"),
    BACK("Run back", Use.PLAY, "S, Down, Pad Down"),
    RIGHT("Run right", Use.PLAY, "D, Right, Pad Right"),
    DRIVE("Drive", Use.PLAY, "Space, Left Click, Pad A"),
    DROP("Drop", Use.PLAY, "J, Z, Right Click, Pad X"),
    LOB("Lob", Use.PLAY, "K, X, Middle Click, Pad Y"),
    BOAST("Boast", Use.PLAY, "L, C, Mouse 4, Pad B"),
    READY("Ready", Use.PLAY, "Enter, R, Pad RB"),
    FRESH_BALL("Fresh ball", Use.PLAY, "B, Pad LB"),
    OTHER_BOX("Other box, or side", Use.PLAY, "Tab, Pad LS"),
    SIT_OUT("Sit out", Use.PLAY, "O"),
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
    ASK_FOR_LET("Ask for a let", Use.PLAY, "E");

    /** When an action is live. Nobody plays in a replay, so those two may share keys. */
    public enum Use {
        PLAY,
        REPLAY,
        ALWAYS
    }

    private final String label;
    private final Use use;

    @SuppressWarnings("ImmutableEnumChecker") // a record of an unmodifiable list and pure functions
    private final Setting<List<Key>> keys;

    Action(String label, Use use, String defaults) {
        this.label = label;
        this.use = use;
        keys = new Setting<>(
                "key." + Setting.spelling(this),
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
        return keys;
    }

    /** Makes this the action's first key on its device. An action that had it gets the one that it replaces. */
    public void bind(Key key, Settings settings) {
        var mine = new ArrayList<>(settings.get(keys));
        var replaced = mine.stream().filter(old -> old.device() == key.device()).findFirst();
        Optional<Key> freed = replaced.filter(old -> !mine.contains(key));
        freed.ifPresent(mine::remove);
        mine.remove(key);
        mine.add(0, key);
        for (Action other : values()) {
            var theirs = new ArrayList<>(settings.get(other.keys));
            int place = theirs.indexOf(key);
            if (clashesWith(other) && place >= 0) {
                theirs.remove(place);
                freed.filter(old -> other.mayTake(old, this, settings)).ifPresent(old -> theirs.add(place, old));
                settings.set(other.keys, List.copyOf(theirs));
            }
        }
        settings.set(keys, List.copyOf(mine));
    }

    private boolean clashesWith(Action other) {
        return other != this && (other.use == use || other.use == Use.ALWAYS || use == Use.ALWAYS);
    }

    /** A key that was free among a player's may be in use in a replay. */
    private boolean mayTake(Key key, Action from, Settings settings) {
        return Stream.of(values())
                .filter(other -> other != from && (other == this || clashesWith(other)))
                .noneMatch(other -> settings.get(other.keys).contains(key));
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
