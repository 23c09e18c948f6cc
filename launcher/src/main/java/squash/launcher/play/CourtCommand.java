package squash.launcher.play;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import picocli.CommandLine.Option;
import squash.launcher.console.Credentials;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Reporter;
import squash.launcher.console.Reporter.Verbosity;
import squash.launcher.console.Screen;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.launcher.seats.CourtPhoneSeats;
import squash.launcher.seats.EntrantSeats;
import squash.launcher.seats.InviteOptions;
import squash.launcher.seats.Inviter;
import squash.launcher.seats.WindowSeats;
import squash.launcher.tournament.EntrantStatus;
import squash.launcher.tournament.TournamentRun;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.node.Node;
import squash.net.protocol.tournament.TournamentNode;
import squash.net.wire.crypto.SigningKey;
import squash.phone.guests.PhoneSeats;
import squash.sim.rules.Setup;
import squash.view.feed.Feed;
import squash.view.feed.SoloControls;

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

    /** Checks the options too. */
    abstract Plan plan(Terminal terminal);

    /** The name of the tournament to enter, whose draw then chooses the courts. */
    Optional<String> tournament() {
        return Optional.empty();
    }

    /** The controls of the court, if nobody else can find it. */
    Optional<SoloControls> solo(LanSession<Node> session, Plan plan, Feed feed) {
        return Optional.empty();
    }

    /** Empty if phones cannot join by this process. */
    Optional<InviteOptions> invitation() {
        return Optional.empty();
    }

    /** Shows the game until the user leaves. */
    void show(Feed feed, Terminal terminal) {
        Screen.show(feed, terminal);
    }

    @Override
    protected void run(Terminal terminal) {
        Optional<String> tournament = tournament().map(name -> TypedName.title(name, name, terminal));
        Plan plan = plan(terminal);
        if (showsTheGame()) {
            Screen.require();
        }

        Verbosity verbosity = veryVerbose ? Verbosity.EVERYTHING : verbose ? Verbosity.IMPORTANT : Verbosity.QUIET;
        Network network = network();
        invitation().ifPresent(options -> options.check(network));
        var reporter = new Reporter(terminal, json(), network.port(), verbosity);
        reporter.alsoTell(racketAdviser());

        try (var matches = new MatchKeeper(ResultsFile::usual, terminal::note)) {
            var feed = new LiveFeed(terminal.lifetime(), matches);
            if (showsTheGame()) {
                reporter.alsoTell(matches.observer());
            }
            if (tournament.isPresent()) {
                enter(tournament.get(), plan, network, reporter, feed, matches, terminal);
            } else {
                join(plan, network, reporter, feed, terminal);
            }
        }
        reporter.requireSuccess();
    }

    private void join(Plan plan, Network network, Reporter reporter, LiveFeed feed, Terminal terminal) {
        var session = new LanSession<>(network, terminal.lifetime(), reporter, sockets -> {
            SigningKey key = plan.plays() ? Credentials.kept(terminal) : Credentials.fresh();
            return new Node(plan, key, new SplittableRandom(), sockets, reporter);
        });
        if (showsTheGame()) {
            session.program().showTo(feed::show);
        }
        try (session) {
            session.start();
            Optional<SoloControls> solo = solo(session, plan, feed);
            feed.connect(session::now, (intent, seat) -> session.tell(node -> node.intend(seat, intent)), solo);
            // Nobody can join at the ladder's window, whose other seat is the rival's.
            if (showsTheGame()
                    && plan.plays()
                    && solo.flatMap(SoloControls::ladder).isEmpty()) {
                var seats = new WindowSeats(plan.guests(), session::tell, session::now);
                reporter.alsoTell(seats::hear);
                feed.seat(seats);
            }
            stay(feed, new CourtPhoneSeats(session, feed::show), network, reporter, terminal);
        }
        session.program().counts().forEach((counter, count) -> reporter.detail(counter.label() + ": " + count));
        if (session.unsent() > 0) {
            reporter.detail("refused by the system: " + session.unsent());
        }
    }

    /** With no window, the lifetime ends soon after the last match. */
    private void enter(
            String name,
            Plan plan,
            Network network,
            Reporter reporter,
            LiveFeed feed,
            MatchKeeper matches,
            Terminal terminal) {
        // The launcher gives an id, which tells the user nothing.
        feed.setStatus(
                name.matches("[0-9a-f]{8}")
                        ? "Asking for a place in the tournament"
                        : "Waiting for the tournament “" + name + "”");
        try (var run = new TournamentRun(name, null, plan, network, reporter, matches, terminal, json())) {
            LanSession<TournamentNode> session = run.session;
            var seats = new EntrantSeats(plan.guests(), session::tell);
            reporter.alsoTell(event -> {
                seats.hear(event);
                if (event instanceof TournamentProgress progress) {
                    feed.setStatus(EntrantStatus.ofTheWindow(seats.entrants(), progress));
                } else if (event instanceof Event.SeatRefused refused) {
                    terminal.note(refused.reason());
                }
            });
            if (showsTheGame()) {
                session.program().showTo(update -> feed.show(seats.see(update)));
            }
            session.start();
            feed.connect(
                    session::now, (intent, seat) -> session.tell(node -> node.intend(seat, intent)), Optional.empty());
            feed.seat(seats);
            stay(feed, run.phones, network, reporter, terminal);
        }
    }

    private void stay(LiveFeed feed, PhoneSeats seats, Network network, Reporter reporter, Terminal terminal) {
        try (var inviter = invitation()
                .map(options -> new Inviter(options, network, passphrase().isPresent(), seats, terminal, json()))
                .orElse(null)) {
            if (inviter != null) {
                reporter.alsoTell(inviter::hear);
                feed.invite(inviter);
                inviter.start();
            }
            if (showsTheGame()) {
                show(feed, terminal);
            } else {
                if (inviter != null
                        && invitation().filter(InviteOptions::isWanted).isPresent()) {
                    inviter.followTheKeyboard(inviter::refuse);
                }
                terminal.lifetime().await();
            }
        }
    }

    /** For a game that nobody can join. */
    final void noteUnusedNetworkOptions() {
        ignoreTheNetwork(
                "practice stays on this machine. `squash play` without --solo uses the network", "--passphrase");
    }

    /** For a court that this process may host. */
    final void noteUnusedBotOptions(Plan.Host court) {
        if (court.bots() == 0) {
            ignore("the court has no house bots, which --bots adds", "--skill", "--share-bots");
        }
    }

    /** Which rules a court has is known only once this process is on it. */
    private Consumer<Event> racketAdviser() {
        var told = new AtomicBoolean();
        return event -> {
            if (event instanceof CourtEvent.Ready ready
                    && ready.setup() instanceof Setup.Match
                    && !told.getAndSet(true)) {
                ignore("a match is played with a real racket", "--racket");
            }
        };
    }
}
