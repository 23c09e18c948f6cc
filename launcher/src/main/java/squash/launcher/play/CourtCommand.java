package squash.launcher.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import squash.launcher.console.Network;
import squash.launcher.console.Reporter;
import squash.launcher.console.Reporter.Verbosity;
import squash.launcher.console.Screen;
import squash.launcher.console.Session;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.launcher.system.Failure;
import squash.launcher.tournament.EntrantRun;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.wire.Seal;
import squash.sim.court.Names;

/** A command that puts this process on a court. Each makes a plan of its options, and this runs it. */
public abstract class CourtCommand extends Subcommand {
    @Option(
            names = {"-v", "-verbose", "--verbose"},
            order = 80,
            description = "Log joins, leaves and collisions as they arrive.")
    private boolean verbose;

    @Option(
            names = {"-vv", "-veryVerbose", "--very-verbose"},
            order = 81,
            description = "Log every packet that arrives.")
    private boolean veryVerbose;

    @Spec
    private @Nullable CommandSpec spec;

    /** Checks the options too. */
    abstract Plan plan(Terminal terminal);

    /** The name of the tournament to enter, whose draw then chooses the courts. */
    Optional<String> tournament() {
        return Optional.empty();
    }

    /** Shows the game until the user leaves. */
    void show(LiveFeed feed, Terminal terminal) {
        Screen.show(feed, terminal);
    }

    @Override
    protected void run(Terminal terminal) {
        Optional<String> tournament = tournament();
        Plan plan = plan(terminal);
        if (showsTheGame()) {
            Screen.require();
        }
        Verbosity verbosity = veryVerbose ? Verbosity.EVERYTHING : verbose ? Verbosity.IMPORTANT : Verbosity.QUIET;
        Network network = network();
        var reporter = new Reporter(terminal, json(), network.port(), verbosity);
        if (tournament.isPresent()) {
            EntrantRun.run(plan, tournament.get(), showsTheGame(), json(), network, reporter, terminal);
            reporter.requireSuccess();
            return;
        }
        var session = new Session<>(network, reporter, post -> new Node(plan, new SplittableRandom(), post, reporter));
        var matches = new MatchKeeper(ResultsFile::usual, terminal::note);
        try (matches;
                session) {
            if (showsTheGame()) {
                reporter.alsoTell(matches.observer());
                var feed = new LiveFeed(session, plan, terminal.lifetime());
                session.start(terminal.lifetime());
                feed.takeMatchesFrom(matches);
                show(feed, terminal);
            } else {
                session.start(terminal.lifetime());
                terminal.lifetime().await();
            }
        }
        session.program().counts().forEach((counter, count) -> reporter.detail(counter.label() + ": " + count));
        if (session.unsent() > 0) {
            reporter.detail("refused by the system: " + session.unsent());
        }
        reporter.requireSuccess();
    }

    /** For a game that nobody can join. */
    final void noteUnusedNetworkOptions(Terminal terminal) {
        List<String> given = Stream.of("--port", "--group-id", "--interface")
                .filter(Objects.requireNonNull(spec).commandLine().getParseResult()::hasMatchedOption)
                .toList();
        if (!given.isEmpty()) {
            terminal.note("ignoring " + String.join(" and ", given)
                    + ": practice stays on this machine. `squash play` without --solo uses the network.");
        }
    }

    final @Nullable Seal seal() {
        return passphrase().map(Seal::of).orElse(null);
    }

    /** The name as it will be shown, or the fallback if none is given. */
    static String nameOr(@Nullable String given, String fallback) {
        if (given != null && Names.tidy(given).isEmpty()) {
            throw Failure.ofUsage("a name cannot be empty. Leave the option out to get the usual one.");
        }
        return given == null ? fallback : Names.tidy(given);
    }
}
