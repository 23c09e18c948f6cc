package squash.launcher.gui.forms;

import java.awt.Window;
import java.util.function.BooleanSupplier;
import squash.launcher.console.Range;
import squash.launcher.gui.model.Choices;
import squash.sim.court.Names;

/** Asks what game to host. */
public final class GameDialog extends HostingDialog {
    public GameDialog(Window owner, Choices choices) {
        super(owner, "Host a game", choices);
        var fields = new Fields(choices);
        var form = new Form(choices);
        BooleanSupplier party = () -> choices.get(Choices.HOST_GAME) == Choices.Game.EVERYONE;
        form.row("Game", fields.oneOf(Choices.HOST_GAME, game -> switch (game) {
            case SINGLES -> "&Singles";
            case DOUBLES -> "&Doubles";
            case EVERYONE -> "&Everyone at once";
        }));
        var about = fields.words(() -> switch (choices.get(Choices.HOST_GAME)) {
            case SINGLES -> "One against one. Others wait, and the winner stays on.";
            case DOUBLES -> "Two against two. Others wait, and the winners stay on.";
            case EVERYONE -> "Up to 16 players, three balls. Most points wins the round.";
        });
        form.row("", about);
        BooleanSupplier match = () -> !party.getAsBoolean();
        form.row(
                match,
                "Length",
                Widgets.across(
                        12,
                        null,
                        fields.oneOf(Choices.HOST_LENGTH, Choices.Length::label),
                        Widgets.row(
                                8,
                                Widgets.label("to"),
                                Widgets.named(fields.number(Choices.HOST_POINTS, Range.POINTS), "Points"),
                                Widgets.label("points"))));
        form.row(match, "Ball", fields.bounce(Choices.HOST_BOUNCE));
        form.row(match, "Fairness", fields.handicap(Choices.HOST_HANDICAP));
        form.row(match, "Bots", fields.tick(Choices.HOST_BOTS, "&Bots fill the empty places, and give way to people"));
        form.row(party, "Court", fields.oneOf(Choices.PARTY_PLACE, place -> switch (place) {
            case BOX -> "&Box";
            case CAVE -> "C&ave: new every time";
        }));
        form.row(
                party,
                "A round",
                fields.roundSeconds(),
                Widgets.label("seconds"),
                Widgets.padded(fields.tick(Choices.PARTY_COLLIDE, "Balls c&ollide"), 0, 16));
        var share = fields.tick(Choices.PARTY_SHARE_BOTS, "Everyone's machines s&hare the work");
        choices.follow(() -> share.setEnabled(choices.hostsBots()));
        form.row(
                party,
                "Bots",
                Widgets.named(fields.number(Choices.PARTY_BOTS, Range.BOTS), "Bots"),
                Widgets.label("play too"),
                Widgets.padded(share, 0, 16));
        form.row(choices::hostsBots, "Bots' level", fields.level(Choices.HOST_SKILL));
        form.row(() -> match.getAsBoolean() && choices.hostsBots(), "Bots' st&yle", fields.style(Choices.HOST_STYLE));
        LocalPlayerRows.addTo(this, form, choices, () -> true);
        form.row(
                "Court &name",
                fields.name(
                        Choices.COURT_NAME,
                        Names.MAX_TITLE_BYTES,
                        () -> choices.courtName(choices.get(Choices.HOST_PRIVATE))));
        addAdmissionRows(form);
        offer("Start", this::accept);
        fill(form, 600, "Cancel");
        choices.follow(this::refit);
    }
}
