package squash.launcher.gui;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import picocli.CommandLine.Command;
import squash.launcher.console.Network;
import squash.launcher.console.Screen;
import squash.launcher.console.Subcommand;
import squash.launcher.console.SwingTheme;
import squash.launcher.console.Terminal;
import squash.launcher.gui.model.ChildCommands;
import squash.launcher.gui.model.ChildProcess;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.LobbySearch;
import squash.launcher.system.Failure;
import squash.net.wire.Groups;
import squash.view.settings.Settings;

/** Opens the launcher, and keeps it fed with the courts on the network. */
@Command(name = "launcher", description = "Open the launcher: play, host, or join a court from a list.")
public final class LauncherCommand extends Subcommand {
    @Override
    protected void run(Terminal terminal) {
        Failure.refuseIf(json(), "the launcher prints no JSON. `squash list --json` lists the courts.");
        Screen.require();
        // A complaint about the settings must wait for the theme, which has things to settle before Swing starts.
        var opened = new CompletableFuture<LobbySearch>();
        Consumer<String> complaints = line -> {
            terminal.note(line);
            onceOpen(opened, line);
        };
        Settings settings = Settings.load(complaints);
        SwingTheme.install(settings, terminal::note);
        Network network = network();
        try (var search = new LobbySearch(network, SwingUtilities::invokeLater)) {
            opened.complete(search);
            search.watchTheLobby(terminal.lifetime(), complaints);
            var commands = new ChildCommands(
                    new Choices(settings), network.options(), passphrase().orElse(""));

            LauncherWindow window =
                    SwingTheme.call(() -> new LauncherWindow(commands, search, terminal.lifetime()::end).open());
            terminal.lifetime().await();
            List<ChildProcess> children = SwingTheme.call(window::close);
            children.forEach(ChildProcess::stop);
            children.forEach(ChildProcess::awaitEnd);
        }
    }

    /** Goes through the launcher's start for the sake of a class archive. It shows nothing, and opens no socket. */
    public static void rehearse() {
        Settings settings = Settings.load(line -> {});
        SwingTheme.install(settings, line -> {});
        var network = new Network(Groups.DEFAULT_PORT, List.of());
        try (var search = new LobbySearch(network, SwingUtilities::invokeLater)) {
            var commands = new ChildCommands(new Choices(settings), network.options(), "");
            SwingTheme.call(() -> new LauncherWindow(commands, search, () -> {}).rehearse());
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // nobody waits for a remark to be shown
    private static void onceOpen(CompletableFuture<LobbySearch> opened, String complaint) {
        opened.thenAccept(search -> search.complain(complaint));
    }
}
