package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.MenuItem.Part;
import squash.view.hud.MenuItem.Spot;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Style;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** What Esc opens. Its own keys are fixed, so that no rebinding can lock the user out. */
final class Menu {
    private enum Page {
        CLOSED,
        MAIN,
        VARIANTS,
        SETTINGS,
        KEYS,
        LEAVING
    }

    private final Settings settings;
    private final Bindings bindings;
    private final Action.Use use;
    private final Optional<SoloPause> solo;
    private final Runnable leave;
    private LeavingRisk risk = LeavingRisk.NONE;
    private Page page = Page.CLOSED;
    private int chosen;
    private int firstShown;
    private @Nullable Action rebinding;

    /** {@code use} says whose keys can be rebound here: a player's, or a replay's. */
    Menu(Settings settings, Bindings bindings, Action.Use use, Optional<SoloPause> solo, Runnable leave) {
        this.settings = settings;
        this.bindings = bindings;
        this.use = use;
        this.solo = solo;
        this.leave = leave;
    }

    boolean isOpen() {
        return page != Page.CLOSED;
    }

    void follow(Moment moment) {
        risk = LeavingRisk.of(moment, solo.isPresent());
    }

    /** Leaves, unless that would give up a match with a person: then it asks, and a second call is the answer. */
    void askToLeave() {
        if (risk.rivals().isEmpty() || page == Page.LEAVING) {
            leave.run();
        } else {
            rebinding = null;
            turnTo(Page.LEAVING, 0);
        }
    }

    void work(FrameInput input, Optional<Piece.Pick> pointed) {
        boolean clicks = input.pressed().contains(Key.CLICK);
        if (isOpen() && rebinding == null && (input.pointer().moved() || clicks)) {
            pointed.ifPresent(pick -> point(pick, clicks, input.held().contains(Key.CLICK)));
        }
        for (Key key : input.pressed()) {
            if (rebinding != null) {
                rebind(rebinding, key);
            } else if (isOpen()) {
                press(key, pointed);
            } else if (key.opensMenu()) {
                turnTo(Page.MAIN, 0);
            }
        }
        if (isOpen() && rebinding == null) {
            input.repeated().forEach(this::move);
        }
    }

    private void point(Piece.Pick pick, boolean clicks, boolean drags) {
        var spot = (Spot) pick.target();
        if (spot.line() < items().size() && (clicks || spot.part() != Part.MORE)) {
            chosen = spot.line();
            DoubleConsumer slide = items().get(chosen).slide();
            if (drags && slide != null && spot.part() == Part.VALUE) {
                slide.accept(pick.across());
            }
        }
    }

    private static void click(MenuItem item, Part part) {
        if (part != Part.MORE && (part != Part.VALUE || item.slide() == null)) {
            item.change().accept(part == Part.LESS ? -1 : 1);
        }
    }

    private void rebind(Action action, Key key) {
        if (key.bindable()) {
            action.bind(key, settings);
        }
        if (key.bindable() || key.opensMenu()) {
            rebinding = null;
        }
    }

    private void press(Key key, Optional<Piece.Pick> pointed) {
        MenuItem item = items().get(chosen);
        switch (key.name()) {
            case "Enter", "Num Enter", "Space", "Pad A" -> item.change().accept(1);
            case "Left Click" -> pointed.ifPresent(pick -> click(item, ((Spot) pick.target()).part()));
            case "Esc", "Pad B" -> back();
            case "Pad Start" -> turnTo(Page.CLOSED, 0);
            default -> move(key);
        }
    }

    private void move(Key key) {
        List<MenuItem> items = items();
        int step =
                switch (key.name()) {
                    case "Up", "W", "Pad Up", "Left", "A", "Pad Left" -> -1;
                    case "Down", "S", "Pad Down", "Right", "D", "Pad Right" -> 1;
                    default -> 0;
                };
        if (!Set.of("Left", "A", "Pad Left", "Right", "D", "Pad Right").contains(key.name())) {
            chosen = Math.floorMod(chosen + step, items.size());
        } else if (items.get(chosen).adjusts()) {
            items.get(chosen).change().accept(step);
        }
    }

    private void back() {
        switch (page) {
            case KEYS -> turnTo(Page.SETTINGS, 0);
            case VARIANTS -> turnTo(Page.MAIN, 2);
            case SETTINGS -> turnTo(Page.MAIN, mainItems().size() - 2);
            default -> turnTo(Page.CLOSED, 0);
        }
    }

    private void turnTo(Page next, int line) {
        page = next;
        chosen = line;
    }

    private List<MenuItem> items() {
        return shown().items();
    }

    private MenuPage shown() {
        return switch (page) {
            case CLOSED, MAIN -> new MenuPage("LAN Squash", risk.note(), mainItems(), 260, false);
            case VARIANTS -> new MenuPage(variantsTitle(), "", variants(solo.orElseThrow()), 280, false);
            case SETTINGS -> new MenuPage("Settings", risk.note(), settingItems(), 340, false);
            case KEYS -> new MenuPage("Keys", "", keyItems(), 460, true);
            case LEAVING -> {
                String note = risk.rivals().isEmpty() ? "" : "Your match with " + risk.rivals() + " is still going on";
                var items = List.of(MenuItem.action("Play on", this::back), MenuItem.action("Leave", leave));
                yield new MenuPage("Leave the match?", note, items, 300, false);
            }
        };
    }

    private List<MenuItem> settingItems() {
        return List.of(
                MenuItem.action("Keys…", () -> turnTo(Page.KEYS, 0)),
                MenuItem.flag("Assist", settings, Setting.ASSIST),
                MenuItem.cycle("Camera", settings, Setting.CAMERA),
                MenuItem.volume(settings),
                MenuItem.flag("Mute", settings, Setting.MUTE),
                MenuItem.cycle("Quality", settings, Setting.QUALITY),
                MenuItem.flag("Full screen", settings, Setting.FULL_SCREEN),
                MenuItem.action("Back", this::back));
    }

    private List<MenuItem> keyItems() {
        var items = new ArrayList<MenuItem>();
        Stream.of(Action.values())
                .filter(action -> action.use() == use || action.use() == Action.Use.ALWAYS)
                .forEach(action -> items.add(binding(action)));
        items.add(MenuItem.action("Restore the defaults", this::restoreKeys));
        items.add(MenuItem.action("Back", this::back));
        return items;
    }

    private List<MenuItem> mainItems() {
        var items = new ArrayList<>(List.of(MenuItem.action("Resume", this::back)));
        solo.ifPresent(pause -> {
            int playing = pause.court.variant();
            items.add(MenuItem.action(isDrill() ? "Start again" : "Rematch", () -> start(pause, playing)));
            items.add(MenuItem.action(variantsTitle() + "…", () -> turnTo(Page.VARIANTS, playing)));
        });
        items.add(MenuItem.action("Settings", () -> turnTo(Page.SETTINGS, 0)));
        items.add(MenuItem.action("Leave", this::askToLeave));
        return items;
    }

    private List<MenuItem> variants(SoloPause pause) {
        var items = new ArrayList<MenuItem>();
        for (SoloControls.Variant variant : pause.court.variants()) {
            int index = items.size();
            items.add(MenuItem.action(variant.name(), text(variant.detail(), 14, MUTED), () -> start(pause, index)));
        }
        items.add(MenuItem.action("Back", this::back));
        return items;
    }

    private void start(SoloPause pause, int variant) {
        pause.start(variant);
        turnTo(Page.CLOSED, 0);
    }

    private String variantsTitle() {
        return isDrill() ? "Another drill" : "Another level";
    }

    private boolean isDrill() {
        return solo.flatMap(pause -> pause.court.coaching()).isPresent();
    }

    private MenuItem binding(Action action) {
        Piece keys = action == rebinding
                ? bold("Press a key, or Esc", 13, GOLD)
                : row(4, bindings.labels(action).stream().map(Style::key).toList());
        return MenuItem.action(action.label(), keys, () -> rebinding = action);
    }

    private void restoreKeys() {
        Stream.of(Action.values()).map(Action::keys).forEach(keys -> settings.set(keys, keys.fallback()));
    }

    /** For a window that has this many points of height to spare. */
    Piece piece(double room) {
        if (!isOpen()) {
            return Piece.NOTHING;
        }
        MenuPage shown = shown();
        int fitting = shown.fitting(room);
        int last = shown.items().size() - fitting;
        firstShown = Math.min(Math.min(chosen, last), Math.max(firstShown, chosen + 1 - fitting));
        return shown.piece(chosen, firstShown, room);
    }
}
