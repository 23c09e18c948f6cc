package squash.view.hud;

import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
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
    private enum Page {
        CLOSED,
        MAIN,
        VARIANTS,
        SETTINGS,
        KEYS,
        PLAYERS,
        PLAYER,
        NAME,
        INVITATION,
        LEAVING
    }

    private final Settings settings;
    private final KeyPage keys;
    private final Optional<PlayerPages> players;
    private final Supplier<List<String>> monitors;
    private final Optional<SoloPause> solo;
    private final Optional<InviteCard> invitation;
    private final Runnable leave;
    private LeavingRisk risk = LeavingRisk.NONE;
    private Page page = Page.CLOSED;
    private int chosen;
    private int firstShown;
    /** Whose page is open, or was when it led to the keys. */
    private OptionalInt seat = OptionalInt.empty();

    /** {@code monitors} gives their names. */
    Menu(
            Settings settings,
            KeyPage keys,
            Optional<SoloPause> solo,
            Optional<PlayerPages> players,
            Optional<InviteCard> invitation,
            Supplier<List<String>> monitors,
            Runnable leave) {
        this.settings = settings;
        this.keys = keys;
        this.players = players;
        this.monitors = monitors;
        this.solo = solo;
        this.invitation = invitation;
        this.leave = leave;
    }

    boolean isOpen() {
        return page != Page.CLOSED;
    }

    void follow(Moment moment) {
        risk = LeavingRisk.of(moment, solo.isPresent());
        players.ifPresent(pages -> pages.follow(moment));
    }

    /** Leaves, unless that would give up a match with a person: then it asks, and a second call is the answer. */
    void askToLeave() {
        if (risk.rivals().isEmpty() || page == Page.LEAVING) {
            leave.run();
        } else {
            keys.show(KeyLayout.WHOLE);
            turnTo(Page.LEAVING, 0);
        }
    }

    void work(FrameInput input, Optional<Piece.Pick> pointed) {
        if (page == Page.NAME && newcomer().takeTheAnswer()) {
            back();
        }
        boolean clicks = input.pressed().contains(Key.CLICK);
        if (isOpen() && !keys.awaitsAKey() && (input.pointer().moved() || clicks)) {
            pointed.ifPresent(pick -> point(pick, clicks, input.held().contains(Key.CLICK)));
        }
        int presses = 0;
        type(input, presses);
        for (Key key : input.pressed()) {
            if (keys.awaitsAKey()) {
                keys.rebind(key);
            } else if (isOpen()) {
                Optional.of(key).filter(this::worksTheMenu).ifPresent(own -> press(own, pointed));
            } else if (key.opensMenu()) {
                turnTo(Page.MAIN, 0);
            }
            type(input, ++presses);
        }
        if (isOpen() && !keys.awaitsAKey()) {
            input.repeated().stream().filter(this::worksTheMenu).forEach(this::move);
        }
    }

    /** A slow frame may hold the key that opens the page, the name, and the key that enters it. */
    private void type(FrameInput input, int presses) {
        for (FrameInput.Typed typed : input.typed()) {
            if (page == Page.NAME && typed.afterPresses() == presses) {
                newcomer().type(typed.character());
            }
        }
    }

    /** While a name is typed, the letters and the space bar do not. */
    private boolean worksTheMenu(Key key) {
        return page != Page.NAME || !Set.of("W", "A", "S", "D", "Space").contains(key.name());
    }

    private NamePage newcomer() {
        return players.orElseThrow().newcomer.orElseThrow();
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
        MenuItem item = items().get(chosenLine());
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
        } else if (items.get(chosenLine()).adjusts()) {
            items.get(chosenLine()).change().accept(step);
        }
    }

    private void back() {
        switch (page) {
            case KEYS -> turnTo(seat.isPresent() ? Page.PLAYER : Page.SETTINGS, 0);
            case PLAYER, NAME -> turnTo(Page.PLAYERS, 0);
            case PLAYERS -> turnTo(Page.MAIN, mainItems().size() - 3);
            case INVITATION -> turnTo(Page.MAIN, 1);
            case VARIANTS -> turnTo(Page.MAIN, 2);
            case SETTINGS -> turnTo(Page.MAIN, mainItems().size() - 2);
            default -> turnTo(Page.CLOSED, 0);
        }
    }

    private void turnTo(Page next, int line) {
        page = next;
        chosen = line;
    }

    /** A page loses lines when a player or a monitor goes. */
    private int chosenLine() {
        chosen = Math.min(chosen, items().size() - 1);
        return chosen;
    }

    private List<MenuItem> items() {
        return shown().items();
    }

    private MenuPage shown() {
        return switch (page) {
            case CLOSED, MAIN -> new MenuPage("LAN Squash", risk.note(), mainItems(), 260, false);
            case VARIANTS -> new MenuPage(variantsTitle(), "", variants(solo.orElseThrow()), 280, false);
            case SETTINGS -> new MenuPage("Settings", risk.note(), settingItems(), 340, false);
            case KEYS -> keys.page(this::back);
            case PLAYERS -> playerList();
            case NAME -> newcomer().page(this::back);
            case INVITATION -> invitation.orElseThrow().menuPage(this::back);
            case PLAYER ->
                players.orElseThrow()
                        .of(seat.orElseThrow(), this::turnToKeys, this::back)
                        .orElseGet(this::playerList);
            case LEAVING -> {
                String note = risk.rivals().isEmpty() ? "" : "Your match with " + risk.rivals() + " is still going on";
                var items = List.of(MenuItem.action("Play on", this::back), MenuItem.action("Leave", leave));
                yield new MenuPage("Leave the match?", note, items, 300, false);
            }
        };
    }

    private MenuPage playerList() {
        return players.orElseThrow()
                .list(
                        number -> {
                            seat = OptionalInt.of(number);
                            turnTo(Page.PLAYER, 0);
                        },
                        () -> {
                            newcomer().clear();
                            turnTo(Page.NAME, 0);
                        },
                        this::back);
    }

    private void turnToKeys(KeyLayout layout) {
        keys.show(layout);
        turnTo(Page.KEYS, 0);
    }

    private List<MenuItem> settingItems() {
        var items = new ArrayList<>(List.of(
                MenuItem.action("Keys…", () -> {
                    seat = OptionalInt.empty();
                    turnToKeys(KeyLayout.WHOLE);
                }),
                MenuItem.flag("Assist", settings, Setting.ASSIST),
                MenuItem.cycle("Camera", settings, Setting.CAMERA),
                MenuItem.volume(settings),
                MenuItem.flag("Mute", settings, Setting.MUTE),
                MenuItem.cycle("Quality", settings, Setting.QUALITY),
                MenuItem.flag("Full screen", settings, Setting.FULL_SCREEN)));
        if (monitors.get().size() > 1) {
            items.add(MenuItem.monitor(settings, monitors.get()));
        }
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

        invitation.ifPresent(card -> items.add(MenuItem.action("Invite phones", () -> {
            card.prepare();
            turnTo(Page.INVITATION, 0);
        })));
        players.ifPresent(pages -> items.add(MenuItem.action("Players and looks", () -> turnTo(Page.PLAYERS, 0))));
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
        return "Another " + solo.orElseThrow().court.kind();
    }

    private boolean isDrill() {
        return solo.flatMap(pause -> pause.court.coaching()).isPresent();
    }

    /** For a window that has this many points of height to spare. */
    Piece piece(double room) {
        if (!isOpen()) {
            return Piece.NOTHING;
        }
        MenuPage shown = shown();
        int fitting = shown.fitting(room);
        int last = shown.items().size() - fitting;
        firstShown = Math.min(Math.min(chosenLine(), last), Math.max(firstShown, chosen + 1 - fitting));
        return shown.piece(chosen, firstShown, room);
    }
}
