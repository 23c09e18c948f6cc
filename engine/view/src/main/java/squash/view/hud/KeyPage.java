package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.bold;

import java.util.ArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Style;
import squash.view.input.Bindings;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.KeyLayout;
import squash.view.settings.KeySlot;
import squash.view.settings.Settings;

/** The menu's page of keys, for one player or for either of two who share the keyboard. */
final class KeyPage implements Menu.Page {
    private final Settings settings;
    private final Bindings bindings;
    private final Action.Use use;
    private final KeyLayout layout;
    private @Nullable KeySlot rebinding;

    /** {@code use} says whose keys can be rebound here: a player's, or a replay's. */
    KeyPage(Settings settings, Bindings bindings, Action.Use use, KeyLayout layout) {
        this.settings = settings;
        this.bindings = bindings;
        this.use = use;
        this.layout = layout;
    }

    @Override
    public boolean wants(Key key) {
        return rebinding != null;
    }

    /** Half a keyboard has no gamepad. */
    @Override
    public void take(Key key) {
        boolean fits = key.bindable() && (layout == KeyLayout.WHOLE || key.device() != Key.Device.GAMEPAD);
        if (rebinding != null && fits) {
            rebinding.bind(key, settings);
        }
        if (fits || key.opensMenu()) {
            rebinding = null;
        }
    }

    @Override
    public MenuPage content(Runnable back) {
        var items = new ArrayList<MenuItem>();
        Stream.of(Action.values())
                .filter(action -> layout == KeyLayout.WHOLE
                        ? action.use() == use || action.use() == Action.Use.ALWAYS
                        : action.isPersonal())
                .forEach(action -> items.add(binding(new KeySlot(action, layout))));
        items.add(MenuItem.action("Restore the defaults", this::restore));
        items.add(MenuItem.action("Back", back));
        return new MenuPage(
                layout == KeyLayout.WHOLE ? "Keys" : "Keys of the " + layout.label() + " of two", "", items, 460, true);
    }

    private MenuItem binding(KeySlot slot) {
        Piece keys = slot.equals(rebinding)
                ? bold("Press a key, or Esc", 13, GOLD)
                : row(4, bindings.labels(slot).stream().map(Style::key).toList());
        return MenuItem.action(slot.action().label(), keys, () -> rebinding = slot);
    }

    /** All of them, since a default of one half may by now be a key of the other. */
    private void restore() {
        KeySlot.all().map(KeySlot::keys).forEach(keys -> settings.set(keys, keys.fallback()));
    }
}
