package squash.launcher.gui.forms;

import java.awt.Window;
import java.util.Optional;
import squash.launcher.gui.model.Choices;
import squash.view.feed.InviteControls;

/**
 * Asks about something to host, and whether it is private. It opens with the answers of the last time, of which the
 * passphrase alone is never saved.
 */
public abstract class HostingDialog extends ModalDialog {
    private final Choices choices;
    private final SecretField secret = new SecretField();

    HostingDialog(Window owner, String title, Choices choices) {
        super(owner, title);
        this.choices = choices;
    }

    /** Who may come in. The dialog then refuses to open to all what was meant to be private. */
    final void addAdmissionRows(Form form) {
        var fields = new Fields(choices);
        var tick = fields.tick(Choices.HOST_PRIVATE, "Pri&vate: only for those who know a passphrase");
        tick.addActionListener(ticked -> secret.requestFocus());
        form.row("Who", tick);
        form.row(this::isPrivate, "&Passphrase", secret);
        refuseIf(() -> isPrivate() && secret.text().isEmpty(), () -> {
            complain("Make up a passphrase, and tell it to your friends.");
            secret.requestFocus();
        });
        form.row("&Guests", fields.tick(Choices.HOST_INVITE, "Invite phones"));
        var caution = fields.words(() -> InviteControls.NOT_PRIVATE + ".");
        form.row(() -> isPrivate() && choices.get(Choices.HOST_INVITE), "", caution);
    }

    /** Starts private if a passphrase is in use. Unless the user gives up, it returns theirs, or "" for none. */
    public final Optional<String> askWith(String passphraseInUse) {
        if (!passphraseInUse.isEmpty()) {
            choices.set(Choices.HOST_PRIVATE, true);
            secret.setText(passphraseInUse);
        }
        return ask() ? Optional.of(isPrivate() ? secret.text() : "") : Optional.empty();
    }

    private boolean isPrivate() {
        return choices.get(Choices.HOST_PRIVATE);
    }
}
