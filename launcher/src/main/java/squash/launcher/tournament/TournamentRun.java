package squash.launcher.tournament;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Credentials;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Reporter;
import squash.launcher.console.Terminal;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.TournamentFiles;
import squash.launcher.results.TournamentKeeper;
import squash.net.protocol.Plan;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.tournament.Tournament;

/** What an entrant's process and an organiser's both have: a node, its phones, its printed news and its file. */
public final class TournamentRun implements AutoCloseable {
    /** It has yet to be started. */
    public final LanSession<TournamentNode> session;

    public final TournamentPhoneSeats phones;
    private final TournamentKeeper keeper;

    /** {@code toFound} is an organiser's, in case there is no tournament of that name. */
    public TournamentRun(
            String name,
            @Nullable Tournament toFound,
            Plan plan,
            Network network,
            Reporter reporter,
            MatchKeeper matches,
            Terminal terminal,
            boolean json) {
        var news = new TournamentPrinter(terminal, json);
        keeper = new TournamentKeeper(TournamentFiles.usual(), terminal::note);
        session = new LanSession<>(
                network,
                terminal.lifetime(),
                reporter,
                sockets -> new TournamentNode(
                        plan, Credentials.kept(terminal), name, toFound, new SplittableRandom(), sockets, reporter));
        phones = new TournamentPhoneSeats(matches, session::tell, session::now);
        reporter.alsoTell(phones::hear);
        reporter.alsoTell(keeper::hear);
        reporter.alsoTell(event -> {
            if (event instanceof TournamentProgress progress) {
                news.tell(progress);
            }
        });
    }

    @Override
    public void close() {
        try (keeper) {
            session.close();
        }
    }
}
