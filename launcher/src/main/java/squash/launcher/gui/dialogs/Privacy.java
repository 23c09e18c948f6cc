package squash.launcher.gui.dialogs;

import java.util.Optional;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.widgets.Fields;
import squash.launcher.gui.widgets.Form;
import squash.launcher.gui.widgets.SecretField;

/** The rows of a dialog that ask whether something is private. The tick is remembered, and the passphrase is not. */
final class Privacy {
    private final Choices choices;
    private final SecretField secret;

    Privacy(Choices choices, Form form) {
        this.choices = choices;
        secret = new SecretField();
        var tick = new Fields(choices).tick(Choices.HOST_PRIVATE, "Pri&vate: only for those who know a passphrase");
        tick.addActionListener(ticked -> secret.requestFocus());
        form.add(() -> true, "Who", tick);
        form.add(this::isWanted, "&Passphrase", secret);
    }

    /** Closes the sheet, unless that would open to all what was meant to be private. */
    void accept(DialogFrame sheet) {
        if (isWanted() && secret.text().isEmpty()) {
            sheet.complain("Make up a passphrase, and tell it to your friends.");
            secret.requestFocus();
        } else {
            sheet.accept();
        }
    }

    /** Starts private if a passphrase is in use. Unless the user gives up, it returns theirs or "". */
    Optional<String> ask(DialogFrame sheet, String inUse) {
        if (!inUse.isEmpty()) {
            choices.set(Choices.HOST_PRIVATE, true);
            secret.setText(inUse);
        }
        return sheet.ask() ? Optional.of(isWanted() ? secret.text() : "") : Optional.empty();
    }

    private boolean isWanted() {
        return choices.get(Choices.HOST_PRIVATE);
    }
}
