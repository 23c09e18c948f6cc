package squash.launcher.gui;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import picocli.CommandLine.Command;
import squash.launcher.console.Failure;
import squash.launcher.console.Look;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.view.settings.Settings;

/** Opens the launcher, and keeps it fed with the courts on the network. */
@Command(name = "launcher", description = "Open the launcher: play, host, or join a court from a list.")
public final class LauncherCommand extends Subcommand {
    @Override
    protected void run(Terminal terminal) {
        if (json()) {
            throw Failure.ofUsage("the launcher prints no JSON. `squash list --json` lists the courts.");
        }
        Settings settings = Settings.load(terminal::note);
        Look.install(settings);
        var orders = new Orders(new Choices(settings), List.of(), passphrase().orElse(""));
        var courts = new Courts();
        LauncherWindow window = onSwing(() -> {
            var opened = new LauncherWindow(orders, courts, () -> "", terminal.lifetime()::end);
            opened.open();
            return opened;
        });
        terminal.lifetime().await();
        List<Child> children = onSwing(() -> {
            window.setVisible(false);
            return window.running();
        });
        children.forEach(Child::stop);
        children.forEach(Child::awaitEnd);
    }

    private static <T> T onSwing(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
    }
}
