package squash.launcher.gui.dialogs;

import java.awt.Window;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import squash.launcher.console.Range;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.widgets.Fields;
import squash.launcher.gui.widgets.Form;
import squash.launcher.gui.widgets.Widgets;

/** Asks what game to host, and whether it is private. It opens with the answers of the last time. */
public final class HostDialog {
    private final DialogFrame sheet;
    private final Privacy privacy;

    public HostDialog(Window owner, Choices choices) {
        sheet = new DialogFrame(owner, "Host a game");
        var fields = new Fields(choices);
        var form = new Form(choices::follow);
        BooleanSupplier party = () -> choices.get(Choices.HOST_GAME) == Choices.Game.EVERYONE;
        form.add(() -> true, "Game", fields.oneOf(Choices.HOST_GAME, game -> switch (game) {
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
        form.add(() -> true, "", about);
        form.add(() -> !party.getAsBoolean(), "Length", fields.oneOf(Choices.HOST_LENGTH, Choices.Length::label));
        form.add(party, "Court", fields.oneOf(Choices.PARTY_PLACE, place -> switch (place) {
            case BOX -> "&Box";
            case CAVE -> "C&ave: new every time";
        }));
        form.add(party, "A round", fields.roundSeconds(), Widgets.label("seconds"));
        form.add(party, "Balls", fields.tick(Choices.PARTY_COLLIDE, "Balls c&ollide"));
        var bots = Widgets.named(fields.number(Choices.PARTY_BOTS, Range.BOTS), "Shared bots");
        choices.follow(() -> bots.setEnabled(choices.get(Choices.PARTY_SHARE_BOTS)));
        form.add(party, "Bots", fields.tick(Choices.PARTY_SHARE_BOTS, "Players' machines s&hare bots:"), bots);
        form.add(() -> true, "Court &name", fields.courtName());
        privacy = new Privacy(choices, form);
        sheet.offer("Start", () -> privacy.accept(sheet));
        sheet.fill(form, 540, "Cancel");
        choices.follow(sheet::refit);
    }

    /** The passphrase, which is empty for an open court; or nothing if the user gives up. */
    public Optional<String> ask(String passphraseInUse) {
        return privacy.ask(sheet, passphraseInUse);
    }
}
