package squash.launcher.gui.forms;

import java.awt.Window;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javax.swing.SwingUtilities;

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

    @SuppressWarnings("FutureReturnValueIgnored") // the answer goes to the dialog
    private void check() {
        String typed = secret.text();
        remark("Checking...");
        CompletableFuture.supplyAsync(() -> !typed.isEmpty() && isRight.test(typed))
                .thenAcceptAsync(opens -> checked(typed, opens), SwingUtilities::invokeLater);
    }

    private void checked(String typed, boolean opens) {
        if (opens) {
            right = typed;
            accept();
        } else if (typed.equals(secret.text())) {
            complain("That is not its passphrase. Capitals matter.");
            secret.requestFocus();
        } else {
            remark("");
        }
    }
}
