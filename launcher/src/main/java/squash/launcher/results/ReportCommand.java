package squash.launcher.results;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.Failure;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.sniffer.replay.RecordedMatches;
import squash.sim.court.Names;
import squash.sim.match.MatchStats;

/** Gives the statistics of the matches in a capture. */
@Command(name = "report", description = "Give the statistics of each match in a capture.")
public final class ReportCommand extends CaptureCommand {
    @Option(names = "--court", paramLabel = "NAME", description = "Keep to one court, by name or id.")
    private @Nullable String court;

    private int reported;

    @Override
    protected void run(Terminal terminal) {
        ignoreTheNetwork("the whole capture is read");
        court = TypedName.sought(court, terminal);
        BlockingWork.within(terminal.lifetime(), () -> read(terminal));
        if (reported == 0 && !terminal.lifetime().isOver()) {
            throw Failure.of(file().label() + " has no rally of a match"
                    + (court == null ? "" : " on a court \"" + court + "\"")
                    + ". `squash replay --text FILE` tells what it does have.");
        }
    }

    private boolean read(Terminal terminal) {
        try (var timeline = new CaptureTimeline(file().read(), courtPassphrase())) {
            boolean hasGame = RecordedMatches.read(
                    timeline, file().isStream(), terminal.lifetime()::isOver, match -> print(match, terminal));
            timeline.caveats().forEach(terminal::note);
            timeline.failure().ifPresent(damage -> {
                throw file().unreadable(damage);
            });
            if (!hasGame && !terminal.lifetime().isOver()) {
                throw noGame(timeline);
            }
            noteTheHidden(timeline, terminal);
            return hasGame;
        }
    }

    private void print(MatchStats match, Terminal terminal) {
        if (court != null && !Names.isMeant(court, match.court(), match.courtName())) {
            return;
        }
        if (json()) {
            terminal.print(ReportJson.of(match));
        } else {
            if (reported > 0) {
                terminal.print("");
            }
            ReportText.of(match).forEach(terminal::print);
        }
        reported++;
    }
}
