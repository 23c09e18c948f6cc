package squash.launcher.tournament;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import squash.launcher.console.Defaults;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Range;
import squash.launcher.console.Reporter;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.launcher.results.TournamentFiles;
import squash.launcher.seats.InviteOptions;
import squash.launcher.seats.Inviter;
import squash.launcher.seats.StyleOption;
import squash.launcher.system.Failure;
import squash.net.protocol.Plan;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.rules.Setup;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Organises a tournament. Once that has started, this process is no more needed than any other. */
@Command(name = "tournament", description = "Organise a knockout or a round robin, for 3 to 16 entrants.")
public final class TournamentCommand extends Subcommand {
    /** What a resumed tournament takes from its file. */
    private static final String[] TERMS = {
        "--name",
        "--format",
        "--players",
        "--points",
        "--games",
        "--bounce",
        "--handicap",
        "--plate",
        "--bots",
        "--skill",
        "--style"
    };

    @Option(names = "--name", paramLabel = "TEXT", order = 10, description = "The name by which others enter it.")
    private @Nullable String name;

    @Option(
            names = "--format",
            paramLabel = "knockout|round-robin",
            order = 11,
            description = "The kind of draw (knockout).")
    private String format = TournamentSetup.Format.KNOCKOUT.label();

    @Option(
            names = "--players",
            paramLabel = "N",
            order = 12,
            description = "Start once this many have entered, bots included. Enter starts it sooner.")
    private @Nullable Integer players;

    @Option(names = "--points", paramLabel = "N", order = 21, description = "Points to win a game (11).")
    private int points = Defaults.POINTS;

    @Option(names = "--games", paramLabel = "N", order = 22, description = "Games to win a match (2).")
    private int games = Defaults.GAMES;

    @Option(names = "--bounce", paramLabel = "lively|pro", order = 23, description = "The ball (lively).")
    private Setup.Bounce bounce = Setup.Bounce.LIVELY;

    @Option(
            names = "--handicap",
            order = 23,
            description = "The weaker player starts each further game of a match some points up.")
    private boolean handicap;

    @Option(
            names = "--plate",
            order = 23,
            description = "In a knockout, first losers play one of their own, and semi-finalists for third.")
    private boolean plate;

    @Option(
            names = "--resume",
            paramLabel = "FILE",
            order = 35,
            description = "Go on from the last result in a tournament's file.")
    private @Nullable String resume;

    @Option(names = "--bots", paramLabel = "N", order = 24, description = "Enter this many house bots (0).")
    private int bots;

    @Option(names = "--skill", paramLabel = "1..5", order = 30, description = "The house bots' level (3).")
    private int skill = Defaults.SKILL;

    @Mixin
    private final StyleOption style = new StyleOption();

    @Option(names = "--seed", paramLabel = "N", order = 31, description = "Picks the draw, and the bots' choices.")
    private long seed = new SplittableRandom().nextLong();

    @Option(names = "--text", order = 40, description = "Print the results, and open no window.")
    private boolean text;

    @Mixin
    private final InviteOptions invite = new InviteOptions();

    private volatile @Nullable TournamentProgress latest;

    @Override
    protected void run(Terminal terminal) {
        Tournament tournament = resume == null ? tournament(terminal) : resumed(resume);
        boolean windowed = !text && !json();
        if (windowed) {
            BoardWindow.prepare("`squash tournament --text` runs it in the terminal.", terminal);
        }
        Network network = network();
        invite.check(network);
        var reporter = new Reporter(terminal, json(), network.port());
        var plan = new Plan(null, List.of(), Plan.Wanted.ANY, courtPassphrase(), seed);
        var entered = new CompletableFuture<Boolean>();
        terminal.lifetime().whenOver(() -> entered.complete(false));
        reporter.alsoTell(event -> {
            if (event instanceof TournamentProgress progress) {
                latest = progress;
                entered.complete(true);
            }
        });
        try (var matches = new MatchKeeper(ResultsFile::usual, terminal::note);
                var run = new TournamentRun(
                        tournament.terms().name(), tournament, plan, network, reporter, matches, terminal, json())) {
            LanSession<TournamentNode> session = run.session;
            if (windowed) {
                session.program().stayAfterTheEnd();
            }
            session.start();
            if (entered.join()) {
                try (var inviter =
                        new Inviter(invite, network, plan.passphrase() != null, run.phones, terminal, json())) {
                    reporter.alsoTell(inviter::hear);
                    organise(
                            (order, outcome) -> session.tell(node -> node.order(order, outcome)),
                            inviter,
                            plan,
                            windowed,
                            terminal);
                }
            }
        }
        reporter.requireSuccess();
    }

    /** Returns when the lifetime is over. */
    private void organise(Organiser organiser, Inviter inviter, Plan plan, boolean windowed, Terminal terminal) {
        inviter.start();
        if (!windowed) {
            invite(terminal);
        }
        inviter.followTheKeyboard(line -> OrderLine.obey(line, organiser, terminal));
        if (!windowed) {
            terminal.lifetime().await();
            return;
        }
        try (var window = BoardWindow.open(organiser, terminal.lifetime()::end)) {
            window.offer(inviter);
            BoardCommand.follow(
                    () -> Optional.ofNullable(latest)
                            .map(progress -> progress.id().toString()),
                    plan.passphrase(),
                    network(),
                    window::display,
                    terminal);
        }
    }

    private Tournament resumed(String file) {
        ignore("the file has the tournament's terms", TERMS);
        Tournament kept = TournamentFiles.read(file);
        if (kept.isOver()) {
            throw Failure.of("the tournament \"" + kept.terms().name() + "\" has ended. `squash board FILE` shows it.");
        }
        return kept;
    }

    private Tournament tournament(Terminal terminal) {
        var terms = new TournamentSetup(
                TypedName.title(
                        name,
                        Defaults.cupName(Defaults.playerName(), passphrase().isPresent()),
                        terminal),
                Stream.of(TournamentSetup.Format.values())
                        .filter(known -> known.label().equalsIgnoreCase(format))
                        .findFirst()
                        .orElseThrow(() ->
                                Failure.ofUsage("--format must be knockout or round-robin, not \"" + format + "\".")),
                players == null ? TournamentSetup.UNTIL_TOLD : Range.PLACES.check(players),
                Range.POINTS.check(points),
                Range.GAMES.check(games),
                Range.SKILL.check(skill),
                style.get(),
                Long.hashCode(seed),
                bounce,
                handicap,
                plate);
        if (handicap && games == 1) {
            terminal.note("--handicap gives no head start with --games 1: two entrants meet once, and begin level.");
        }
        if (!terms.plate()) {
            ignore("in a round robin nobody is knocked out", "--plate");
        }
        Failure.refuseIf(
                Range.BOTS.check(bots) > terms.places(),
                "--players counts the bots too, so --bots " + bots + " is more than its " + terms.places()
                        + " places.");
        if (bots == 0) {
            ignore("the tournament has no house bots, which --bots adds", "--skill");
        }
        return Tournament.open(terms, bots);
    }

    private void invite(Terminal terminal) {
        Tournament tournament = Objects.requireNonNull(latest).tournament();
        if (!tournament.started()) {
            terminal.note("others enter from the launcher, or with `squash play --tournament \""
                    + tournament.terms().name() + "\"`. Enter here starts it now.");
        }
        terminal.note("the orders that you can type here are " + OrderLine.FORMS + ".");
    }
}
