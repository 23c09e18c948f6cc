package squash.launcher.tournament;

import java.util.SplittableRandom;
import squash.launcher.console.Network;
import squash.launcher.console.Reporter;
import squash.launcher.console.Screen;
import squash.launcher.console.Session;
import squash.launcher.console.Terminal;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.net.protocol.Plan;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.court.Names;

/** Takes {@code play} or {@code bot} through a tournament. */
public final class EntrantRun {
    private EntrantRun() {}

    /** Returns when the lifetime is over. With no window, that is soon after the last match. */
    public static void run(
            Plan plan,
            String tournament,
            boolean windowed,
            boolean json,
            Network network,
            Reporter reporter,
            Terminal terminal) {
        var news = new TournamentPrinter(terminal, json);
        var matches = new MatchKeeper(ResultsFile::usual, terminal::note);
        var feed = new EntrantFeed(
                Names.tidy(plan.guests().get(0).name()), Names.tidy(tournament), matches::last, terminal.lifetime());
        reporter.alsoTell(event -> {
            if (event instanceof TournamentProgress progress) {
                news.tell(progress);
                feed.follow(progress);
            }
        });
        try (matches;
                var session = new Session<>(
                        network,
                        reporter,
                        post -> new TournamentNode(plan, tournament, null, new SplittableRandom(), post, reporter))) {
            if (windowed) {
                reporter.alsoTell(matches.observer());
                feed.connect(session);
            }
            session.start(terminal.lifetime());
            if (windowed) {
                Screen.show(feed, terminal);
            } else {
                terminal.lifetime().await();
            }
        }
    }
}
