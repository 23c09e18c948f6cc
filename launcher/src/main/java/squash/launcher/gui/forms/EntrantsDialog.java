package squash.launcher.gui.forms;

import java.awt.Window;
import squash.launcher.gui.model.Choices;

/** Asks who is to take turns at this screen in a tournament. */
public final class EntrantsDialog extends ModalDialog {
    private EntrantsDialog(Window owner, Choices choices) {
        super(owner, "Enter several");
        var form = new Form(choices);
        LocalPlayerRows.addTo(this, form, choices, () -> true);
        form.row("", Widgets.label("You take turns at this screen, and share it when you meet.", "quiet"));
        offer("Enter", this::accept);
        fill(form, 620, "Cancel");
        form.follow(this::refit);
    }

    public static boolean ask(Window owner, Choices choices) {
        return new EntrantsDialog(owner, choices).ask();
    }
}
