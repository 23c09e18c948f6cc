package squash.launcher.gui.forms;

import java.awt.Window;
import java.util.function.Consumer;
import squash.launcher.console.Range;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.TournamentLength;
import squash.launcher.gui.model.Tournaments;
import squash.net.protocol.TournamentListing;
import squash.sim.court.Names;
import squash.sim.tournament.TournamentSetup;

/** Asks what tournament to organise. */
public final class TournamentDialog extends HostingDialog {
    private static final int SHORT_POINTS = 5;

    /**
     * @param rejoin is given the tournament that has the chosen name, if the user would rather organise that
     * @param earlier lists the tournaments that are kept
     */
    public TournamentDialog(
            Window owner,
            Choices choices,
            Tournaments tournaments,
            Consumer<TournamentListing> rejoin,
            Runnable earlier) {
        super(owner, "Organise a tournament", choices);
        var fields = new Fields(choices);
        var form = new Form(choices, tournaments);
        form.row("Draw", fields.oneOf(Choices.CUP_FORMAT, format -> switch (format) {
            case KNOCKOUT -> "&Knockout";
            case ROUND_ROBIN -> "&Round robin: all play all";
        }));
        form.row("&Name", fields.name(Choices.CUP_NAME, Names.MAX_TITLE_BYTES, choices::cupName));
        var numbered = Widgets.line("quiet");
        form.row(() -> !tournaments.unused(choices.cupName()).equals(choices.cupName()), "", numbered);
        form.row("To win", fields.toWin(Choices.CUP_POINTS, Choices.CUP_GAMES), Widgets.button("&Short games", () -> {
            choices.set(Choices.CUP_POINTS, SHORT_POINTS);
            choices.set(Choices.CUP_GAMES, 1);
        }));
        form.row(
                () -> choices.get(Choices.CUP_FORMAT) == TournamentSetup.Format.KNOCKOUT,
                "Losers",
                fields.tick(Choices.CUP_PLATE, "P&late and third place: two matches for everyone"));
        form.row("Ball", fields.bounce(Choices.CUP_BOUNCE));
        form.row(() -> choices.get(Choices.CUP_GAMES) > 1, "Fairness", fields.handicap(Choices.CUP_HANDICAP));
        form.row(
                "Places",
                fields.number(Choices.CUP_PLACES, Range.PLACES),
                Widgets.label("It starts when they are taken, or when you say.", "quiet"));
        form.row(
                "Bots",
                fields.number(Choices.CUP_BOTS, Range.BOTS),
                Widgets.label("of level"),
                Widgets.named(fields.number(Choices.CUP_SKILL, Range.SKILL), "Level"));
        refuseIf(
                () -> choices.get(Choices.CUP_BOTS) > choices.get(Choices.CUP_PLACES),
                () -> complain("There are more bots than places."));
        var length = Widgets.line("");
        form.row("Time", length);
        addAdmissionRows(form);
        form.row("", Widgets.label("It appears in everyone's list. To play, click its Enter button.", "quiet"));
        offer("Open it", this::accept);
        var again =
                offer("Rejoin", () -> tournaments.toRejoin(choices.cupName()).ifPresent(tournament -> {
                    dispose();
                    rejoin.accept(tournament);
                }));
        again.setToolTipText("Organise the one that is on, with the draw and the places that it has");
        offer("&Earlier ones...", () -> {
                    dispose();
                    earlier.run();
                })
                .setToolTipText("Show a tournament that is kept here, or resume one");
        form.follow(() -> {
            length.setText(TournamentLength.of(choices));
            numbered.setText("That name is taken, so this one is \"" + tournaments.unused(choices.cupName()) + "\".");
            again.setText("Rejoin " + choices.cupName());
            again.setVisible(tournaments.toRejoin(choices.cupName()).isPresent());
        });
        fill(form, 540, "Cancel");
        form.follow(this::refit);
    }
}
