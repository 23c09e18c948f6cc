package squash.view.hud.cards;

import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.cards.MenuItem.Part;
import squash.view.hud.draw.Pick;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Style;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** What Esc opens. Its own keys are fixed, so that no rebinding can lock the user out. */
public final class Menu {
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
    private final Optional<SoloControls> solo;
    private final Runnable leave;
    private LeavingRisk stakes = LeavingRisk.NONE;
    private Page page = Page.CLOSED;
    private int chosen;
    private int firstShown;
    private @Nullable Action rebinding;

    /** {@code use} says whose keys can be rebound here: a player's, or a replay's. */
    public Menu(Settings settings, Bindings bindings, Action.Use use, Optional<SoloControls> solo, Runnable leave) {
        this.settings = settings;
        this.bindings = bindings;
        this.use = use;
        this.solo = solo;
        this.leave = leave;
    }

    /** FIRST_PERSON as "First person". */
    public static String words(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public boolean isOpen() {
        return page != Page.CLOSED;
    }

    public void follow(Moment moment) {
        stakes = LeavingRisk.of(moment, solo.isPresent());
    }

    /** Leaves, unless that would give up a match with a person: then it asks, and a second call is the answer. */
    public void askToLeave() {
        if (stakes.rivals().isEmpty() || page == Page.LEAVING) {
            leave.run();
        } else {
            rebinding = null;
            turnTo(Page.LEAVING, 0);
        }
    }

    public void work(FrameInput touch, Optional<Pick> pointed) {
        boolean clicks = touch.pressed().contains(Key.CLICK);
        if (isOpen() && rebinding == null && (touch.pointer().moved() || clicks)) {
            pointed.filter(pick -> Part.lineOf(pick) < items().size() && (clicks || Part.of(pick) != Part.MORE))
                    .ifPresent(pick -> point(pick, touch.held().contains(Key.CLICK)));
        }
        for (Key key : touch.pressed()) {
            if (rebinding != null) {
                rebind(rebinding, key);
            } else if (isOpen()) {
                press(key, pointed);
            } else if (key.opensMenu()) {
                turnTo(Page.MAIN, 0);
            }
        }
        if (isOpen() && rebinding == null) {
            touch.repeated().forEach(this::move);
        }
    }

    private void point(Pick pick, boolean drags) {
        chosen = Part.lineOf(pick);
        DoubleConsumer slide = items().get(chosen).slide();
        if (drags && slide != null && Part.of(pick) == Part.VALUE) {
            slide.accept(pick.across());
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

    private void press(Key key, Optional<Pick> pointed) {
        MenuItem item = items().get(chosen);
        switch (key.name()) {
            case "Enter", "Num Enter", "Space", "Pad A" -> item.change().accept(1);
            case "Left Click" -> pointed.ifPresent(pick -> click(item, Part.of(pick)));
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
        return switch (page) {
            case CLOSED, MAIN -> mainItems();
            case VARIANTS -> variants(solo.orElseThrow());
            case LEAVING -> List.of(MenuItem.action("Play on", this::back), MenuItem.action("Leave", leave));
            case SETTINGS ->
                List.of(
                        MenuItem.action("Keys…", () -> turnTo(Page.KEYS, 0)),
                        MenuItem.flag("Assist", settings, Setting.ASSIST),
                        MenuItem.cycle("Camera", settings, Setting.CAMERA),
                        MenuItem.volume(settings),
                        MenuItem.flag("Mute", settings, Setting.MUTE),
                        MenuItem.cycle("Quality", settings, Setting.QUALITY),
                        MenuItem.flag("Full screen", settings, Setting.FULL_SCREEN),
                        MenuItem.action("Back", this::back));
            case KEYS ->
                Stream.concat(
                                Stream.of(Action.values())
                                        .filter(action -> action.use() == use || action.use() == Action.Use.ALWAYS)
                                        .map(this::binding),
                                Stream.of(
                                        MenuItem.action("Restore the defaults", this::restoreKeys),
                                        MenuItem.action("Back", this::back)))
                        .toList();
        };
    }

    private List<MenuItem> mainItems() {
        var items = new ArrayList<>(List.of(MenuItem.action("Resume", this::back)));
        solo.ifPresent(court -> {
            items.add(MenuItem.action(isDrill() ? "Start again" : "Rematch", () -> start(court, court.variant())));
            items.add(MenuItem.action(variantsTitle() + "…", () -> turnTo(Page.VARIANTS, court.variant())));
        });
        items.add(MenuItem.action("Settings", () -> turnTo(Page.SETTINGS, 0)));
        items.add(MenuItem.action("Leave", this::askToLeave));
        return items;
    }

    private List<MenuItem> variants(SoloControls court) {
        var items = new ArrayList<MenuItem>();
        for (SoloControls.Variant variant : court.variants()) {
            int index = items.size();
            items.add(MenuItem.action(variant.name(), text(variant.detail(), 14, MUTED), () -> start(court, index)));
        }
        items.add(MenuItem.action("Back", this::back));
        return items;
    }

    private void start(SoloControls court, int variant) {
        court.start(variant);
        turnTo(Page.CLOSED, 0);
    }

    private String variantsTitle() {
        return isDrill() ? "Another drill" : "Another level";
    }

    private boolean isDrill() {
        return solo.flatMap(SoloControls::coaching).isPresent();
    }

    private MenuItem binding(Action action) {
        Piece keys = action == rebinding
                ? bold("Press a key, or Esc", 13, GOLD)
                : new Piece.Row(
                        4, bindings.labels(action).stream().map(Style::key).toList());
        return MenuItem.action(action.label(), keys, () -> rebinding = action);
    }

    private void restoreKeys() {
        Stream.of(Action.values()).map(Action::keys).forEach(keys -> settings.set(keys, keys.fallback()));
    }

    /** For a window that has this many points of height to spare. */
    public Piece piece(double room) {
        if (!isOpen()) {
            return Piece.NOTHING;
        }
        MenuPage sheet =
                switch (page) {
                    case CLOSED, MAIN -> new MenuPage("LAN Squash", stakes.note(), items(), 260, false);
                    case VARIANTS -> new MenuPage(variantsTitle(), "", items(), 280, false);
                    case SETTINGS -> new MenuPage("Settings", stakes.note(), items(), 340, false);
                    case KEYS -> new MenuPage("Keys", "", items(), 460, true);
                    case LEAVING -> new MenuPage("Leave the match?", leavingNote(), items(), 300, false);
                };
        int fitting = sheet.fitting(room);
        int last = sheet.items().size() - fitting;
        firstShown = Math.min(Math.min(chosen, last), Math.max(firstShown, chosen + 1 - fitting));
        return sheet.piece(chosen, firstShown, room);
    }

    private String leavingNote() {
        return stakes.rivals().isEmpty() ? "" : "Your match with " + stakes.rivals() + " is still going on";
    }
}
