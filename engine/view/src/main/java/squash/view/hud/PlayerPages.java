package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Look;
import squash.sim.court.LookTrait;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Words;
import squash.view.feed.Moment;
import squash.view.feed.SeatControls;
import squash.view.feed.TournamentControls;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Portrait;
import squash.view.input.Controller;
import squash.view.input.LocalControls;
import squash.view.settings.KeyLayout;
import squash.view.settings.OwnLook;
import squash.view.settings.Settings;

/** The menu's pages of the people at this window: who is here, and each one's look, hand and device. */
record PlayerPages(
        SeatControls seats,
        LocalControls people,
        Settings settings,
        Optional<TournamentControls> tournament,
        Supplier<Moment> moment) {
    private static final double PORTRAIT_POINTS = 132;

    /** It lists only those who are on court. In a tournament, a newcomer gives a name first. */
    MenuPage list(Menu menu, Runnable back) {
        var items = new ArrayList<MenuItem>();
        for (LocalControls.Seated one : people.seated()) {
            PlayerSnapshot player = playerAt(one.seat());
            if (player != null) {
                items.add(MenuItem.action(
                        player.name() + "…",
                        row(8, text(deviceOf(one), 14, MUTED), dot(player.colour(), 12)),
                        () -> menu.open(backHere -> pageOf(one.seat(), menu, backHere))));
            }
        }
        String note = "";
        if (tournament.isPresent()) {
            List<String> entrants = tournament.get().entrants();
            note = entrants.isEmpty() ? "" : "Entered here: " + String.join(", ", entrants);
            if (entrants.size() < SeatControls.MOST) {
                items.add(MenuItem.action("Add an entrant…", () -> menu.open(new NamePage(tournament.get()))));
            }
        } else if (seats.seats().size() < SeatControls.MOST) {
            note = "During play, a button on a free gamepad adds one too";
            items.add(MenuItem.action("Add a player", seats::add));
        }
        items.add(MenuItem.action("Back", back));
        return new MenuPage("Players here", note, items, 360, false);
    }

    /** Null once they have gone. */
    private @Nullable MenuPage pageOf(int seat, Menu menu, Runnable back) {
        PlayerSnapshot player = playerAt(seat);
        LocalControls.Seated one = people.at(seat).orElse(null);
        if (player == null || one == null) {
            return null;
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
        items.add(MenuItem.action("Keys…", () -> menu.openKeys(one.layout().orElse(KeyLayout.WHOLE))));
        if (seats.seats().size() > 1) {
            items.add(MenuItem.action("Leave the court", () -> {
                seats.remove(seat);
                back.run();
            }));
        }
        items.add(MenuItem.action("Back", back));
        Piece portrait = Piece.picture(new Portrait(look, player.colour()), PORTRAIT_POINTS);
        return new MenuPage(player.name(), "", items, 340, true, portrait);
    }

    private @Nullable PlayerSnapshot playerAt(int seat) {
        return moment.get().seenFrom(seat).me().orElse(null);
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
