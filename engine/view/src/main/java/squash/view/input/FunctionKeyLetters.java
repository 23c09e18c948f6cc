package squash.view.input;

import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.KeySlot;
import squash.view.settings.Settings;

/**
 * A letter for each action on an F key, which on a Mac sets the brightness or shows the desktop. They are not defaults,
 * since a settings file spells out every default of its day, and would keep them from its owner.
 */
final class FunctionKeyLetters {
    private static final Map<Action, Key> LETTERS = Map.of(
            Action.HELP,
            Key.named("H").orElseThrow(),
            Action.NETWORK,
            Key.named("G").orElseThrow(),
            Action.FULL_SCREEN,
            Key.named("T").orElseThrow(),
            Action.SCREENSHOT,
            Key.named("U").orElseThrow());

    /** Newer than some settings files, whose owners may have given their default keys another job. */
    private static final Set<Action> NEWER = Set.of(Action.INSTANT_REPLAY, Action.SCREENSHOT);

    private static final List<KeySlot> SLOTS = KeySlot.all().toList();

    private final Settings settings;
    private final boolean mac;

    FunctionKeyLetters(Settings settings, String system) {
        this.settings = settings;
        mac = system.startsWith("Mac");
    }

    /** The action's keys, with its letter unless the user has chosen its keys or given the letter another job. */
    List<Key> addedTo(Action action) {
        List<Key> bound = settings.get(action.keys());
        if (NEWER.contains(action) && bound.stream().anyMatch(key -> isBoundBesides(action, key))) {
            return bound.stream().filter(key -> !isBoundBesides(action, key)).toList();
        }
        Key letter = LETTERS.get(action);
        if (letter == null || !bound.equals(action.keys().fallback()) || isBoundBesides(action, letter)) {
            return bound;
        }
        // A hint names the first.
        return mac ? List.of(letter, bound.get(0)) : List.of(bound.get(0), letter);
    }

    private boolean isBoundBesides(Action action, Key key) {
        return SLOTS.stream()
                .anyMatch(other ->
                        other.action() != action && settings.get(other.keys()).contains(key));
    }
}
