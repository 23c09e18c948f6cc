package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import squash.sim.court.Look;
import squash.sim.court.LookTrait;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Words;
import squash.view.feed.Moment;
import squash.view.feed.SeatControls;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Portrait;
import squash.view.input.Controller;
import squash.view.input.LocalControls;
import squash.view.settings.KeyLayout;
import squash.view.settings.OwnLook;
import squash.view.settings.Settings;

/** The menu's pages of the people at this window: who is here, and each one's look, hand and device. */
final class PlayerPages {
    private static final double PORTRAIT_POINTS = 132;

    private final SeatControls seats;
    private final LocalControls people;
    private final Settings settings;
    final Optional<NamePage> newcomer;
    private Map<Integer, PlayerSnapshot> players = Map.of();

    /** In a tournament, a newcomer gives a name first. */
    PlayerPages(SeatControls seats, LocalControls people, Settings settings, Optional<NamePage> newcomer) {
        this.newcomer = newcomer;
        this.seats = seats;
        this.people = people;
        this.settings = settings;
    }

    void follow(Moment moment) {
        var known = new HashMap<Integer, PlayerSnapshot>();
        moment.court().locals().forEach(local -> moment.court()
                .player(local.id())
                .ifPresent(player -> known.put(local.seat(), player)));
        players = known;
    }

    /** {@code open} turns to the page of a seat, and {@code askAName} to the newcomer's. */
    MenuPage list(IntConsumer open, Runnable askAName, Runnable back) {
        var items = new ArrayList<MenuItem>();
        for (LocalControls.Seated one : people.seated()) {
            PlayerSnapshot player = players.get(one.seat());
            if (player != null) {
                items.add(MenuItem.action(
                        player.name() + "…",
                        row(8, text(deviceOf(one), 14, MUTED), dot(player.colour(), 12)),
                        () -> open.accept(one.seat())));
            }
        }
        boolean hasRoom = newcomer.map(NamePage::hasRoom).orElse(seats.seats().size() < SeatControls.MOST);
        if (hasRoom) {
            items.add(
                    newcomer.isPresent()
                            ? MenuItem.action("Add an entrant…", askAName)
                            : MenuItem.action("Add a player", seats::add));
        }
        items.add(MenuItem.action("Back", back));
        return new MenuPage(
                "Players here",
                newcomer.map(NamePage::whoIsHere)
                        .orElse(hasRoom ? "During play, a button on a free gamepad adds one too" : ""),
                items,
                360,
                false);
    }

    /** Empty once they have gone. {@code keys} turns to the page of those keys. */
    Optional<MenuPage> of(int seat, Consumer<KeyLayout> keys, Runnable back) {
        PlayerSnapshot player = players.get(seat);
        LocalControls.Seated one = people.seated().stream()
                .filter(each -> each.seat() == seat)
                .findFirst()
                .orElse(null);
        if (player == null || one == null) {
            return Optional.empty();
        }
        var items = new ArrayList<MenuItem>();
        Look look = player.look();
        for (LookTrait trait : LookTrait.values()) {
            items.add(MenuItem.choice(
                    Words.capital(trait.label()),
                    OwnLook.title(trait.wordOf(look)),
                    step -> restyle(seat, trait.set(look, trait.of(look) + step))));
        }
        items.add(MenuItem.choice("Plays with", deviceOf(one), step -> people.switchDevice(seat)));
        items.add(MenuItem.action("Keys…", () -> keys.accept(one.layout().orElse(KeyLayout.WHOLE))));
        if (seats.seats().size() > 1) {
            items.add(MenuItem.action("Leave the court", () -> {
                seats.remove(seat);
                back.run();
            }));
        }
        items.add(MenuItem.action("Back", back));
        return Optional.of(new MenuPage(
                player.name(),
                "",
                items,
                340,
                true,
                Piece.picture(new Portrait(look, player.colour()), PORTRAIT_POINTS)));
    }

    /** The first seat is the user's own, whose look the settings keep. */
    private void restyle(int seat, Look look) {
        seats.restyle(seat, look);
        if (seat == 0) {
            OwnLook.keep(look, settings);
        }
    }

    private static String deviceOf(LocalControls.Seated one) {
        if (one.controller() != Controller.KEYBOARD) {
            return "Gamepad";
        }
        return switch (one.layout().orElseThrow()) {
            case WHOLE -> "Keyboard";
            case FIRST -> "Left keys";
            case SECOND -> "Right keys";
        };
    }
}
