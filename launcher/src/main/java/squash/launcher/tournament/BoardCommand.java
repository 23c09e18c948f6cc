package squash.launcher.tournament;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Credentials;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Reporter;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.results.TournamentFiles;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.net.wire.crypto.Passphrase;
import squash.sim.court.Id;

/** Shows what the lobby says, on a television or a terminal. */
@Command(name = "board", description = "Show a tournament's draw and live scores, or else the LAN's courts.")
public final class BoardCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A tournament's file, to show in place of the LAN.")
    private @Nullable String file;

    @Option(
            names = "--tournament",
            paramLabel = "NAME",
            order = 10,
            description = "Choose among several, by name or id.")
    private @Nullable String tournament;

    @Option(names = "--text", order = 11, description = "Print each change, and open no window.")
    private boolean text;

    @Override
    protected void run(Terminal terminal) {
        if (file != null) {
            showAgain(file, terminal);
            return;
        }
        String wanted = TypedName.sought(tournament, terminal);
        if (text || json()) {
            follow(
                    () -> Optional.ofNullable(wanted),
                    courtPassphrase(),
                    network(),
                    new BoardPrinter(terminal, json())::print,
                    terminal);
            return;
        }
        BoardWindow.prepare("`squash board --text` shows the same in the terminal.", terminal);
        var news = new TournamentPrinter(terminal, false);
        try (var window = BoardWindow.open(null, terminal.lifetime()::end)) {
            Consumer<BoardWatcher.Overview> show = window::display;
            follow(() -> Optional.ofNullable(wanted), courtPassphrase(), network(), show.andThen(news::tell), terminal);
        }
    }

    private void showAgain(String kept, Terminal terminal) {
        ignoreTheNetwork("a file is shown as it is", "--passphrase", "--tournament");
        var overview = new BoardWatcher.Overview(
                TournamentProgress.of(Id.NOBODY, TournamentFiles.read(kept)), List.of(), List.of());
        if (text || json()) {
            new BoardPrinter(terminal, json()).print(overview);
            return;
        }
        BoardWindow.prepare("`squash board --text FILE` shows the same in the terminal.", terminal);
        try (var window = BoardWindow.open(null, terminal.lifetime()::end)) {
            window.display(overview);
            terminal.lifetime().await();
        }
    }

    /** Returns when the lifetime is over. */
    static void follow(
            Supplier<Optional<String>> wanted,
            @Nullable Passphrase passphrase,
            Network network,
            Consumer<BoardWatcher.Overview> onChange,
            Terminal terminal) {
        var reporter = new Reporter(terminal, false, network.port());

        var session = new LanSession<>(
                network,
                terminal.lifetime(),
                reporter,
                sockets -> new BoardWatcher(
                        wanted,
                        Credentials.ofAListener(),
                        passphrase,
                        new SplittableRandom(),
                        sockets,
                        reporter,
                        onChange));
        try (session) {
            session.start();
            terminal.lifetime().await();
        }
    }
}
