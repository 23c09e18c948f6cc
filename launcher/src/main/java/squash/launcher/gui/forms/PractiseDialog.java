package squash.launcher.gui.forms;

import java.awt.Window;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import squash.launcher.gui.model.Choices;
import squash.launcher.play.PracticeSettings;
import squash.sim.practice.Drill;

/** Asks what to practise: a match and its options, the lesson, or a drill. */
public final class PractiseDialog {
    private PractiseDialog() {}

    /** False if the user gives up. */
    public static boolean ask(Window owner, Choices choices) {
        var dialog = new ModalDialog(owner, "Practise");
        var fields = new Fields(choices);
        var form = new Form(choices);
        BooleanSupplier match = () -> choices.get(Choices.DRILL).isEmpty();
        List<Optional<Drill>> all = Stream.concat(
                        Stream.of(Optional.<Drill>empty()),
                        Stream.of(Drill.values()).map(Optional::of))
                .toList();
        var about = fields.words(() -> choices.get(Choices.DRILL)
                .map(drill -> about(drill, choices))
                .orElse((choices.get(Choices.LOCAL_PLAYERS) > 1
                                ? "Among yourselves, with bots in empty places"
                                : "Against the computer")
                        + ". Nobody can join, and Esc stops the game."));
        form.row("What", fields.oneOf(Choices.DRILL, all, drill -> drill.map(Drill::title)
                .orElse("Match")));
        form.row("", about);
        form.row(match, "Level", fields.level(PracticeSettings.LEVEL));
        form.row(match, "St&yle", fields.style(PracticeSettings.STYLE));
        form.row(
                match,
                "Game",
                fields.oneOf(
                        PracticeSettings.DOUBLES, List.of(false, true), doubles -> doubles ? "&Doubles" : "&Singles"));
        form.row("Ball", fields.bounce(PracticeSettings.BOUNCE));
        form.row(match, "To win", fields.toWin(PracticeSettings.POINTS, PracticeSettings.GAMES));
        form.row(
                match,
                "Referee",
                fields.tick(PracticeSettings.INTERFERENCE, "&Lets and strokes, for getting in the way"));
        LocalPlayerRows.addTo(dialog, form, choices, match);
        JButton start = dialog.offer("Start", dialog::accept);
        dialog.fill(form, 680, "Cancel");
        choices.follow(dialog::refit);
        return dialog.ask(start);
    }

    private static String about(Drill drill, Choices choices) {
        int best = choices.get(PracticeSettings.best(drill));
        return drill.summary() + (best > 0 ? ". Your best is " + best + " out of " + Drill.BALLS + "." : ".");
    }
}
