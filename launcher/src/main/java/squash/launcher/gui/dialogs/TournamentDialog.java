package squash.launcher.gui.dialogs;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Window;
import java.util.Optional;
import java.util.function.Consumer;
import squash.launcher.console.Range;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Tournaments;
import squash.launcher.gui.widgets.Fields;
import squash.launcher.gui.widgets.Form;
import squash.launcher.gui.widgets.Widgets;
import squash.net.protocol.discovery.TournamentListing;

/** Asks what tournament to organise. It opens with the answers of the last time. */
public final class TournamentDialog {
    private final DialogFrame sheet;
    private final Privacy privacy;

    /** {@code rejoin} is given the tournament that has the chosen name, if the user would rather organise that. */
    public TournamentDialog(
            Window owner, Choices choices, Tournaments tournaments, Consumer<TournamentListing> rejoin) {
        sheet = new DialogFrame(owner, "Organise a tournament");
        var fields = new Fields(choices);
        Consumer<Runnable> follow = refresh -> {
            choices.follow(refresh);
            tournaments.follow(refresh);
        };
        var form = new Form(follow);
        var name = fields.text(Choices.CUP_NAME);
        choices.follow(() -> name.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, choices.cupName()));
        form.add(() -> true, "Draw", fields.oneOf(Choices.CUP_FORMAT, format -> switch (format) {
            case KNOCKOUT -> "&Knockout";
            case ROUND_ROBIN -> "&Round robin: all play all";
        }));
        form.add(() -> true, "&Name", name);
        var numbered = Widgets.line("quiet");
        form.add(() -> !tournaments.unused(choices.cupName()).equals(choices.cupName()), "", numbered);
        form.add(() -> true, "To win", fields.toWin(Choices.CUP_POINTS, Choices.CUP_GAMES));
        form.add(
                () -> true,
                "Places",
                fields.number(Choices.CUP_PLACES, Range.PLACES),
                Widgets.label("It starts when they are taken, or when you say.", "quiet"));
        form.add(
                () -> true,
                "Bots",
                fields.number(Choices.CUP_BOTS, Range.BOTS),
                Widgets.label("of level"),
                Widgets.named(fields.number(Choices.CUP_SKILL, Range.SKILL), "Level"));
        privacy = new Privacy(choices, form);
        form.add(
                () -> true,
                "",
                Widgets.label("It appears in everyone's list. To play, click its Enter button.", "quiet"));
        sheet.offer("Open it", () -> {
            if (choices.get(Choices.CUP_BOTS) > choices.get(Choices.CUP_PLACES)) {
                sheet.complain("There are more bots than places.");
            } else {
                privacy.accept(sheet);
            }
        });
        var again = sheet.offer(
                "Rejoin", () -> tournaments.toRejoin(choices.cupName()).ifPresent(tournament -> {
                    sheet.dispose();
                    rejoin.accept(tournament);
                }));
        again.setToolTipText("Organise the one that is on, with the draw and the places that it has");
        follow.accept(() -> {
            numbered.setText("That name is taken, so this one is \"" + tournaments.unused(choices.cupName()) + "\".");
            again.setText("Rejoin " + choices.cupName());
            again.setVisible(tournaments.toRejoin(choices.cupName()).isPresent());
        });
        sheet.fill(form, 540, "Cancel");
        follow.accept(sheet::refit);
    }

    /** The passphrase, which is empty for an open tournament; or nothing if the user gives up. */
    public Optional<String> ask(String passphraseInUse) {
        return privacy.ask(sheet, passphraseInUse);
    }
}
