package squash.launcher.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import squash.launcher.console.Defaults;
import squash.launcher.console.Network;
import squash.launcher.console.Screen;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.net.protocol.Plan;
import squash.view.GameWindow;
import squash.view.WindowFailure;
import squash.view.feed.Feed;

@Command(name = "demo", description = "Two bots play for a minute, on loopback alone. Needs no display.")
public final class DemoCommand extends CourtCommand {
    private static final int SECONDS = 60;

    @Option(names = "--name", paramLabel = "TEXT", order = 10, description = "The court's name.")
    private @Nullable String name;

    @Option(names = "--text", order = 11, description = "Open no window, even if there is a display.")
    private boolean text;

    @Mixin
    private final HostOptions host = new HostOptions();

    @Mixin
    private final BotOptions bots = new BotOptions();

    @Override
    public boolean showsTheGame() {
        return !text && Screen.exists();
    }

    @Override
    protected Network network() {
        return Network.loopback(port());
    }

    @Override
    Plan plan(Terminal terminal) {
        if (durationSeconds().isEmpty()) {
            terminal.lifetime().limitTo(SECONDS);
        }
        var court = new Plan.Host(
                TypedName.title(name, "Demo", terminal),
                host.matchOrClosedCourt(bots.seed(), terminal),
                host.botsBeside(0),
                host.balls(1),
                bots.skill(Defaults.SKILL),
                bots.style(),
                false);
        ignore("the demo stays on this machine", "--interface");
        noteUnusedBotOptions(court);
        return new Plan(court, List.of(), Plan.Wanted.ANY, courtPassphrase(), bots.seed());
    }

    /** A display that turns out not to work costs only the picture. */
    @Override
    void show(Feed feed, Terminal terminal) {
        try {
            GameWindow.open(feed, terminal::note);
        } catch (WindowFailure e) {
            terminal.note(e.getMessage() + ". The demo goes on here.");
            terminal.lifetime().await();
        }
    }
}
