package squash.launcher.results;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import squash.launcher.console.Reporter;
import squash.launcher.console.Screen;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.Failure;
import squash.net.lan.Runner;
import squash.net.protocol.CourtEvent;
import squash.net.sniffer.replay.CaptureIndex;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.wire.crypto.Passphrase;

/** Shows a capture as the game it was. */
@Command(name = "replay", description = "Play a capture as the game it was, in the window or in text.")
public final class ReplayCommand extends CaptureCommand {
    @Option(names = "--court", paramLabel = "NAME", description = "Choose among several courts, by name or id.")
    private @Nullable String court;

    @Option(names = "--text", description = "Print the commentary at once, and open no window.")
    private boolean text;

    @Override
    public boolean showsTheGame() {
        return !text && !json();
    }

    @Override
    protected void run(Terminal terminal) {
        ignoreTheNetwork("the whole capture is read");
        court = TypedName.sought(court, terminal);
        Passphrase passphrase = courtPassphrase();
        Supplier<CaptureTimeline> timelines = () -> new CaptureTimeline(file().read(), passphrase);
        var index = new CaptureIndex();
        var reading = CompletableFuture.supplyAsync(
                () -> fill(index, timelines, terminal), task -> BlockingWork.start("index", task));
        // The window does not wait for the end of a long capture.
        var ready = showsTheGame() ? reading.applyToEither(index.begun(), either -> either) : reading;
        BlockingWork.within(terminal.lifetime(), () -> BlockingWork.join(ready));
        if (showsTheGame() && !terminal.lifetime().isOver()) {
            try (var playback = new Playback(index, timelines, Runner::seconds, terminal.lifetime())) {
                Screen.show(playback, terminal);
            }
            if (reading.isDone()) {
                BlockingWork.join(reading);
            }
        }
    }

    /**
     * Goes through the capture once, and prints its events unless a window will show them. Says whether it got to the
     * end.
     */
    private boolean fill(CaptureIndex index, Supplier<CaptureTimeline> timelines, Terminal terminal) {
        try (CaptureTimeline timeline = timelines.get()) {
            if (showsTheGame()) {
                requireWindow();
            }
            index.read(
                    timeline,
                    court,
                    showsTheGame() ? (event, port) -> {} : new Printer(terminal, json()),
                    terminal.lifetime()::isOver);
            if (terminal.lifetime().isOver()) {
                return false;
            }
            timeline.caveats().forEach(terminal::note);
            Failure damage = timeline.failure().map(file()::unreadable).orElse(null);
            if (damage != null && showsTheGame() && index.hasGame()) {
                terminal.note(damage.getMessage() + " What comes before that is shown.");
            } else if (damage != null) {
                throw damage;
            }
            tellCourts(index, timeline, terminal);
            return true;
        }
    }

    private void requireWindow() {
        if (!file().isRegular()) {
            throw Failure.ofUsage("the window needs a file to seek in, not a pipe. Save it first, or add --text.");
        }
        Screen.require("`squash replay --text FILE` tells the game in the terminal.");
    }

    private void tellCourts(CaptureIndex index, CaptureTimeline timeline, Terminal terminal) {
        String others = String.join(", ", index.otherCourts());
        if (index.hasGame()) {
            if (court == null && !others.isEmpty()) {
                terminal.note("the capture also has " + others + ", which --court chooses.");
            } else if (court != null && !index.otherCourtsNamed(court).isEmpty()) {
                terminal.note("another court of the capture has the same name: "
                        + String.join(", ", index.otherCourtsNamed(court)) + ". --court takes its id.");
            }
            noteTheHidden(timeline, terminal);
        } else if (court != null && !others.isEmpty() && !timeline.hasPrivate()) {
            throw Failure.of(file().label() + " has no game on a court \"" + court + "\". It has " + others + ".");
        } else {
            throw noGame(timeline);
        }
    }

    /** Prints as {@code watch} does. A court's port is known only once the capture shows it. */
    private static final class Printer implements CaptureIndex.Audience {
        private final Terminal terminal;
        private final boolean json;
        private @Nullable Reporter reporter;

        Printer(Terminal terminal, boolean json) {
            this.terminal = terminal;
            this.json = json;
        }

        @Override
        public void event(CourtEvent event, int port) {
            if (reporter == null) {
                reporter = new Reporter(terminal, json, port);
            }
            reporter.accept(event);
        }
    }
}
