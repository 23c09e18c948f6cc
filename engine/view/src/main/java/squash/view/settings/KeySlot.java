package squash.view.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One line of keys in the settings: an action's, for one way of having the keyboard. */
public record KeySlot(Action action, KeyLayout layout) {
    public KeySlot {
        layout = action.isPersonal() ? layout : KeyLayout.WHOLE;
    }

    public static Stream<KeySlot> all() {
        return Stream.of(KeyLayout.values())
                .flatMap(layout -> Stream.of(Action.values()).map(action -> new KeySlot(action, layout)))
                .distinct();
    }

    public Setting<List<Key>> keys() {
        return action.keys(layout);
    }

    /** Makes this the slot's first key on its device. A slot that had it gets the one that it replaces. */
    public void bind(Key key, Settings settings) {
        var mine = new ArrayList<>(settings.get(keys()));
        var replaced = mine.stream().filter(old -> old.device() == key.device()).findFirst();
        Optional<Key> freed = replaced.filter(old -> !mine.contains(key));
        freed.ifPresent(mine::remove);
        mine.remove(key);
        mine.add(0, key);
        for (KeySlot other : all().filter(this::clashesWith).toList()) {
            var theirs = new ArrayList<>(settings.get(other.keys()));
            int place = theirs.indexOf(key);
            if (place >= 0) {
                theirs.remove(place);
                freed.filter(old -> other.mayTake(old, this, settings)).ifPresent(old -> theirs.add(place, old));
                settings.set(other.keys(), List.copyOf(theirs));
            }
        }
        settings.set(keys(), List.copyOf(mine));
    }

    /** Whether both can be live at once. The keyboard is either whole or shared, and nobody plays in a replay. */
    private boolean clashesWith(KeySlot other) {
        boolean oneKeyboard = !action.isPersonal()
                || !other.action.isPersonal()
                || (layout == KeyLayout.WHOLE) == (other.layout == KeyLayout.WHOLE);
        boolean oneUse = action.use() == other.action.use()
                || action.use() == Action.Use.ALWAYS
                || other.action.use() == Action.Use.ALWAYS;
        return !equals(other) && oneKeyboard && oneUse;
    }

    /** A key that was free among a player's may be in use in a replay. */
    private boolean mayTake(Key key, KeySlot from, Settings settings) {
        return all().filter(other -> !other.equals(from) && (equals(other) || clashesWith(other)))
                .noneMatch(other -> settings.get(other.keys()).contains(key));
    }
}
