package squash.launcher.gui.forms;

import java.awt.Window;
import java.util.Optional;
import java.util.function.Predicate;
import squash.launcher.console.SwingTheme;

/** Asks for a passphrase until it is given the right one. */
public final class PassphraseDialog extends ModalDialog {
    private final SecretField secret = new SecretField();
    private final Predicate<String> isRight;
    private String right = "";

    /** {@code isRight} may be slow, and is called on another thread. */
    public PassphraseDialog(Window owner, String name, Predicate<String> isRight) {
        super(owner, "This game is private");
        this.isRight = isRight;

        offer("Go in", this::check).setMultiClickThreshhold(0);
        fill(
                Widgets.column(8, Widgets.label("Ask the host of " + name + " for its passphrase."), secret),
                400,
                "Cancel");
    }

    /** Empty if the user gives up. */
    public Optional<String> answer() {
        return ask() ? Optional.of(right) : Optional.empty();
    }

    private void check() {
        String typed = secret.text();
        remark("Checking...");
        SwingTheme.offThread(() -> !typed.isEmpty() && isRight.test(typed), opens -> {
            if (opens) {
                right = typed;
                accept();
            } else if (typed.equals(secret.text())) {
                complain("That is not its passphrase. Capitals matter.");
                secret.requestFocus();
            } else {
                remark("");
            }
        });
    }
}
