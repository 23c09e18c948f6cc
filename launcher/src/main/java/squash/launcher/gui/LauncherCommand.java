package squash.launcher.gui;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import picocli.CommandLine.Command;
import squash.launcher.console.Network;
import squash.launcher.console.Screen;
import squash.launcher.console.Session;
import squash.launcher.console.Subcommand;
import squash.launcher.console.SwingTheme;
import squash.launcher.console.Terminal;
import squash.launcher.gui.model.AddressSearch;
import squash.launcher.gui.model.Child;
import squash.launcher.gui.model.ChildCommands;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.Keyring;
import squash.launcher.gui.model.LauncherContext;
import squash.launcher.gui.model.Recordings;
import squash.launcher.gui.model.Tournaments;
import squash.launcher.system.Failure;
import squash.net.protocol.Event;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.view.settings.Settings;

/** Opens the launcher, and keeps it fed with the courts on the network. */
@Command(name = "launcher", description = "Open the launcher: play, host, or join a court from a list.")
public final class LauncherCommand extends Subcommand {
    private volatile Event.Lobby newest = Event.Lobby.EMPTY;

    @Override
    protected void run(Terminal terminal) {
        if (json()) {
            throw Failure.ofUsage("the launcher prints no JSON. `squash list --json` lists the courts.");
        }
        Screen.require();
        Network network = network();
        var courts = new Courts();
        var tournaments = new Tournaments();
        var keyring = new Keyring();
        var opened = new CompletableFuture<LauncherWindow>();
        Consumer<String> complaints = line -> {
            terminal.note(line);
            onceOpen(opened, window -> window.complain(line));
        };
        Consumer<Event> observer = event -> {
            keyring.follow(event);
            if (event instanceof Event.Note note) {
                complaints.accept(note.line());
            } else if (event instanceof Event.Lobby lobby) {
                newest = lobby;
                onceOpen(opened, window -> {
                    courts.update(newest.courts());
                    window.listNewer(newest.otherVersions());
                    tournaments.update(newest.tournaments());
                });
            }
        };
        try (var session = new Session<>(
                        network, observer, post -> new LobbyWatcher(null, new SplittableRandom(), post, observer));
                var search = new AddressSearch(network, keyring)) {
            session.start(terminal.lifetime());
            Settings settings = Settings.load(complaints);
            SwingTheme.install(settings);
            var commands = new ChildCommands(
                    new Choices(settings), network.options(), passphrase().orElse(""));
            var recordings = new Recordings(Settings.usualFile().resolveSibling("recordings"));
            var context = new LauncherContext(
                    network,
                    commands,
                    courts,
                    tournaments,
                    keyring,
                    search,
                    recordings,
                    () -> new Choices(Settings.load(line -> {})));
            LauncherWindow window = SwingTheme.call(() -> {
                var made = new LauncherWindow(context, terminal.lifetime()::end);
                opened.complete(made);
                courts.update(newest.courts());
                made.open();
                return made;
            });
            terminal.lifetime().await();
            close(window);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // nobody waits for a remark to be shown
    private static void onceOpen(CompletableFuture<LauncherWindow> opened, Consumer<LauncherWindow> work) {
        opened.thenAcceptAsync(work, SwingUtilities::invokeLater);
    }

    private static void close(LauncherWindow window) {
        List<Child> children = SwingTheme.call(() -> {
            window.setVisible(false);
            return window.running();
        });
        children.forEach(Child::stop);
        children.forEach(Child::awaitEnd);
    }
}
