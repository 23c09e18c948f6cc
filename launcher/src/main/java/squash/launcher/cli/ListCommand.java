package squash.launcher.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Json;
import squash.launcher.console.Reporter;
import squash.launcher.console.Session;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.console.Words;
import squash.net.role.Directory;
import squash.net.role.Listing;
import squash.net.wire.Address;
import squash.net.wire.Announce;
import squash.sim.court.Id;
import squash.sim.court.Names;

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
        Address machine = terrainAt(terrain);
        var reporter = new Reporter(terminal, json(), port(), Reporter.Verbosity.QUIET);
        Consumer<List<Listing>> printer = courts -> print(courts, terminal);
        try (var session = new Session<>(
                network(), reporter, post -> new Directory(machine, new SplittableRandom(), post, reporter, printer))) {
            session.start(terminal.lifetime());
            if (hasDuration()) {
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

    private void print(List<Listing> courts, Terminal terminal) {
        for (Listing court : courts) {
            if (listed.add(court.court())) {
                terminal.print(json() ? row(court).toString() : line(court));
            }
        }
    }

    private static Json row(Listing court) {
        Announce announce = court.announce();
        return new Json()
                .with("court", court.court())
                .with("name", announce.name())
                .with("address", court.address().host())
                .with("rules", announce.setup().rules().label())
                .with("players", announce.players().size())
                .with("balls", announce.balls().size())
                .with("locked", court.locked())
                .with("foundMs", court.foundMs());
    }

    private static String line(Listing court) {
        Announce announce = court.announce();
        return court.court() + "  " + padded(announce.name(), Names.MAX_BYTES)
                + padded(court.address().host(), 15)
                + padded(announce.setup().rules().label(), 6)
                + padded(Words.count(announce.players().size(), "player"), 10)
                + Words.count(announce.balls().size(), "ball") + (court.locked() ? "  locked" : "");
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()) + 2);
    }
}
