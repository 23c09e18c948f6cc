package squash.launcher.gui;

import java.awt.Window;
import java.util.function.BooleanSupplier;
import squash.launcher.console.Range;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.widgets.Fields;
import squash.launcher.gui.widgets.Form;
import squash.launcher.gui.widgets.Widgets;

/** Asks what game to host. */
final class GameDialog extends HostingDialog {
    GameDialog(Window owner, Choices choices) {
        super(owner, "Host a game", choices);
        var fields = new Fields(choices);
        var form = new Form(choices);
        BooleanSupplier party = () -> choices.get(Choices.HOST_GAME) == Choices.Game.EVERYONE;
        form.row("Game", fields.oneOf(Choices.HOST_GAME, game -> switch (game) {
            case SINGLES -> "&Singles";
            case DOUBLES -> "&Doubles";
            case EVERYONE -> "&Everyone at once";
        }));
        var about = Widgets.line("quiet");
        choices.follow(() -> about.setText(
                switch (choices.get(Choices.HOST_GAME)) {
                    case SINGLES -> "One against one. Others wait, and the winner stays on.";
                    case DOUBLES -> "Two against two. Bots take the seats that nobody wants.";
                    case EVERYONE -> "Up to 16 players, three balls. Most points wins the round.";
                }));
        form.row("", about);
        form.row(() -> !party.getAsBoolean(), "Length", fields.oneOf(Choices.HOST_LENGTH, Choices.Length::label));
        form.row(party, "Court", fields.oneOf(Choices.PARTY_PLACE, place -> switch (place) {
            case BOX -> "&Box";
            case CAVE -> "C&ave: new every time";
        }));
        form.row(party, "A round", fields.roundSeconds(), Widgets.label("seconds"));
        form.row(party, "Balls", fields.tick(Choices.PARTY_COLLIDE, "Balls c&ollide"));
        var bots = Widgets.named(fields.number(Choices.PARTY_BOTS, Range.BOTS), "Shared bots");
        choices.follow(() -> bots.setEnabled(choices.get(Choices.PARTY_SHARE_BOTS)));
        form.row(party, "Bots", fields.tick(Choices.PARTY_SHARE_BOTS, "Players' machines s&hare bots:"), bots);
        form.row("Court &name", fields.name(Choices.COURT_NAME, choices::courtName));
        addPrivacyRows(form);
        offer("Start", this::accept);
        fill(form, 540, "Cancel");
        choices.follow(this::refit);
    }
}
