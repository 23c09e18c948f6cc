package squash.launcher;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import squash.launcher.console.LanSession;
import squash.launcher.console.Reporter;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.net.protocol.Event;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.message.Address;
import squash.sim.court.Id;

@Command(name = "list", description = "List the courts that answer within a second.")
final class ListCommand extends Subcommand {
    private static final double SECONDS_TO_LISTEN = 1;

    @Parameters(
            arity = "0..1",
            paramLabel = "TERRAIN",
            description = "Ask this machine alone, by its address or host name.")
    private @Nullable String terrain;

    private final Set<Id> listed = new HashSet<>();

    @Override
    protected void run(Terminal terminal) {
        ignore("a private court is listed without it", "--passphrase");
        Address machine = terrainAt(terrain);
        var reporter = new Reporter(terminal, json(), port());
        reporter.alsoTell(event -> {
            if (event instanceof Event.Lobby lobby) {
                lobby.courts().forEach(court -> print(CourtRow.of(court), terminal));
                lobby.otherVersions().forEach(court -> print(CourtRow.of(court), terminal));
            }
        });
        var session = new LanSession<>(
                network(),
                terminal.lifetime(),
                reporter,
                post -> new LobbyWatcher(machine, /* key= */ null, new SplittableRandom(), post, reporter));
        try (session) {
            session.start();
            if (durationSeconds().isPresent()) {
                terminal.lifetime().await();
            } else {
                terminal.lifetime().await(SECONDS_TO_LISTEN);
            }
        }
        if (listed.isEmpty()) {
            terminal.note("no court answered on port " + port()
                    + ". `squash play` hosts one, and `squash doctor` looks for faults.");
        }
    }

    private void print(CourtRow row, Terminal terminal) {
        if (listed.add(row.court())) {
            terminal.print(json() ? row.json().toString() : row.line());
        }
    }
}
