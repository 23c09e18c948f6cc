package squash.view.hud;

import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.MenuItem.Part;
import squash.view.hud.MenuItem.Spot;
import squash.view.hud.draw.Piece;
import squash.view.input.FrameInput;
import squash.view.settings.Key;
import squash.view.settings.KeyLayout;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** What Esc opens. Its own keys are fixed, so that no rebinding can lock the user out. */
final class Menu {
    /** Somewhere that the menu can turn to. */
    interface Page {
        /** What it shows now. Null once it is done with, and the menu then goes back. */
        @Nullable
        MenuPage content(Runnable back);

        /** Whether this key is for {@link #take}, and so does not work the menu. */
        default boolean wants(Key key) {
            return false;
        }

        default void take(Key key) {}

        /** A backspace rubs one out. */
        default void type(int character) {}
    }

    private final Settings settings;
    private final Function<KeyLayout, Page> keys;
    private final Optional<PlayerPages> players;
    private final Supplier<List<String>> monitors;
    private final Optional<SoloPause> solo;
    private final Optional<InviteCard> invitation;
    private final Supplier<Moment> moment;
    private final Runnable leave;
    private final Page leaving = this::leavingPage;

    /** The page that is shown, and then those that led to it. Empty while the menu is closed. */
    private final Deque<Page> pages = new ArrayDeque<>();

    private int chosen;
    private int chosenOnTheMainPage;
    private int firstShown;

    /** {@code monitors} gives their names. */
    Menu(
            Settings settings,
            Function<KeyLayout, Page> keys,
            Optional<SoloPause> solo,
            Optional<PlayerPages> players,
            Optional<InviteCard> invitation,
            Supplier<List<String>> monitors,
            Supplier<Moment> moment,
            Runnable leave) {
        this.settings = settings;
        this.keys = keys;
        this.players = players;
        this.monitors = monitors;
        this.solo = solo;
        this.invitation = invitation;
        this.moment = moment;
        this.leave = leave;
    }

    boolean isOpen() {
        return !pages.isEmpty();
    }

    void open(Page page) {
        if (pages.size() == 1) {
            chosenOnTheMainPage = chosen;
        }
        pages.push(page);
        chosen = 0;
    }

    void openKeys(KeyLayout layout) {
        open(keys.apply(layout));
    }

    private void back() {
        pages.pop();
        chosen = pages.size() == 1 ? chosenOnTheMainPage : 0;
    }

    /** Leaves, unless that would give up a match with a person: then it asks, and a second call is the answer. */
    void askToLeave() {
        if (risk().rivals().isEmpty() || pages.contains(leaving)) {
            leave.run();
        } else {
            pages.clear();
            open(leaving);
        }
    }

    void work(FrameInput input, Optional<Piece.Pick> pointed) {
        boolean clicks = input.pressed().contains(Key.CLICK);
        if (worksTheMenu(Key.CLICK) && (input.pointer().moved() || clicks)) {
            pointed.ifPresent(pick -> point(pick, clicks, input.held().contains(Key.CLICK)));
        }
        int presses = 0;
        type(input, presses);
        for (Key key : input.pressed()) {
            if (worksTheMenu(key)) {
                press(key, pointed);
            } else if (isOpen()) {
                pages.element().take(key);
            } else if (key.opensMenu()) {
                open(this::mainPage);
            }
            type(input, ++presses);
        }
        input.repeated().stream().filter(this::worksTheMenu).forEach(this::move);
    }

    /** A slow frame may hold the key that opens a page, a name, and the key that enters it. */
    private void type(FrameInput input, int presses) {
        for (FrameInput.Typed typed : input.typed()) {
            if (isOpen() && typed.afterPresses() == presses) {
                pages.element().type(typed.character());
            }
        }
    }

    private boolean worksTheMenu(Key key) {
        return isOpen() && !pages.element().wants(key);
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

    private void press(Key key, Optional<Piece.Pick> pointed) {
        MenuItem item = items().get(chosen);
        switch (key.name()) {
            case "Enter", "Num Enter", "Space", "Pad A" -> item.change().accept(1);
            case "Left Click" -> pointed.ifPresent(pick -> click(item, ((Spot) pick.target()).part()));
            case "Esc", "Pad B" -> back();
            case "Pad Start" -> pages.clear();
            default -> move(key);
        }
    }

    private void move(Key key) {
        List<MenuItem> items = items();
        switch (key.name()) {
            case "Up", "W", "Pad Up" -> chosen = Math.floorMod(chosen - 1, items.size());
            case "Down", "S", "Pad Down" -> chosen = Math.floorMod(chosen + 1, items.size());
            case "Left", "A", "Pad Left" -> items.get(chosen).adjust(-1);
            case "Right", "D", "Pad Right" -> items.get(chosen).adjust(1);
            default -> {}
        }
    }

    private List<MenuItem> items() {
        return shown().items();
    }

    private MenuPage shown() {
        MenuPage page = pages.element().content(this::back);
        if (page == null) {
            back();
            return shown();
        }
        // A page loses lines when a player or a monitor goes.
        chosen = Math.min(chosen, page.items().size() - 1);
        return page;
    }

    private MenuPage mainPage(Runnable back) {
        var items = new ArrayList<>(List.of(MenuItem.action("Resume", back)));
        solo.ifPresent(pause -> {
            int playing = pause.court.variant();
            String another = "Another " + pause.court.kind();
            String again = pause.court.coaching().isPresent() ? "Start again" : "Rematch";
            items.add(MenuItem.action(again, () -> start(pause, playing)));
            items.add(MenuItem.action(another + "…", () -> {
                open(backHere -> new MenuPage(another, "", variants(pause), 280, false));
                chosen = playing;
            }));
        });
        invitation.ifPresent(card -> items.add(MenuItem.action("Invite phones", () -> {
            card.prepare();
            open(card::menuPage);
        })));
        players.ifPresent(here ->
                items.add(MenuItem.action("Players and looks", () -> open(backHere -> here.list(this, backHere)))));
        items.add(MenuItem.action("Settings", () -> open(this::settingsPage)));
        items.add(MenuItem.action("Leave", this::askToLeave));
        return new MenuPage("LAN Squash", risk().note(), items, 260, false);
    }

    private MenuPage settingsPage(Runnable back) {
        var items = new ArrayList<>(List.of(
                MenuItem.action("Keys…", () -> openKeys(KeyLayout.WHOLE)),
                MenuItem.flag("Assist", settings, Setting.ASSIST),
                MenuItem.cycle("Camera", settings, Setting.CAMERA),
                MenuItem.volume(settings),
                MenuItem.flag("Mute", settings, Setting.MUTE),
                MenuItem.cycle("Quality", settings, Setting.QUALITY),
                MenuItem.flag("Full screen", settings, Setting.FULL_SCREEN)));
        if (monitors.get().size() > 1) {
            items.add(MenuItem.monitor(settings, monitors.get()));
        }
        items.add(MenuItem.action("Back", back));
        return new MenuPage("Settings", risk().note(), items, 340, false);
    }

    private MenuPage leavingPage(Runnable back) {
        String rivals = risk().rivals();
        String note = rivals.isEmpty() ? "" : "Your match with " + rivals + " is still going on";
        var items = List.of(MenuItem.action("Play on", back), MenuItem.action("Leave", leave));
        return new MenuPage("Leave the match?", note, items, 300, false);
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
        pages.clear();
    }

    private LeavingRisk risk() {
        return LeavingRisk.of(moment.get(), solo.isPresent());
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
