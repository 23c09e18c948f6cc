package squash.launcher.gui.forms;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import squash.launcher.console.Defaults;
import squash.launcher.gui.model.Choices;
import squash.sim.court.Names;
import squash.view.feed.SeatControls;
import squash.view.settings.Setting;

/** The rows of a dialog that ask how many play at this screen, and what the others are called. */
final class LocalPlayerRows {
    private LocalPlayerRows() {}

    /** While the rows matter, the dialog refuses two players of one name. */
    static void addTo(ModalDialog dialog, Form form, Choices choices, BooleanSupplier matter) {
        var fields = new Fields(choices);
        var names = Widgets.evenly(4);
        for (Setting<String> setting : Choices.OTHER_NAMES) {
            int seat = Choices.OTHER_NAMES.indexOf(setting) + 1;
            var name = Widgets.named(
                    fields.name(setting, Names.MAX_BYTES, () -> Defaults.playerNameAt(seat)),
                    Defaults.playerNameAt(seat));
            choices.follow(() -> name.setVisible(seat < choices.get(Choices.LOCAL_PLAYERS)));
            names.add(name);
        }
        var devices = fields.words(() -> switch (choices.get(Choices.LOCAL_PLAYERS)) {
            case 1 -> "Just you, until someone picks up a gamepad";
            case 2 -> "You share the keyboard, or use gamepads";
            default -> "Two on the keyboard at most, the rest on gamepads";
        });
        List<Integer> counts =
                IntStream.rangeClosed(1, SeatControls.MOST).boxed().toList();
        form.row(
                matter,
                "Players here",
                Widgets.across(12, fields.oneOf(Choices.LOCAL_PLAYERS, counts, String::valueOf), devices, null));
        form.row(() -> matter.getAsBoolean() && choices.get(Choices.LOCAL_PLAYERS) > 1, "Their names", names);
        dialog.refuseIf(
                () -> matter.getAsBoolean() && choices.hasNamesakes(),
                () -> dialog.complain("Give each player a name of their own."));
    }
}
