package squash.launcher.console;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Failure;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;

/** Prints what a process sees: its events on standard output, and all else on standard error. */
public final class Reporter implements Consumer<Event> {
    /** How much of the traffic is told. */
    public enum Verbosity {
        QUIET,
        IMPORTANT,
        EVERYTHING
    }

    private final Terminal terminal;
    private final Consumer<CourtEvent> printer;

    private final Verbosity verbosity;
    private volatile @Nullable String failure;
    private @Nullable PacketLine lines;
    private volatile Consumer<Event> follower = event -> {};

    /** It tells nothing of the traffic. */
    public Reporter(Terminal terminal, boolean json, int port) {
        this(terminal, json, port, Verbosity.QUIET);
    }

    /** With {@code json} the events are rows that name this {@code port}, and without it they are commentary. */
    public Reporter(Terminal terminal, boolean json, int port, Verbosity verbosity) {
        this.terminal = terminal;
        this.verbosity = verbosity;
        var commentary = new Commentary();
        printer = event ->
                terminal.printEvent(json, () -> EventJson.of(event, port), event.at(), () -> commentary.words(event));
    }

    /** Passes on every event from now on. */
    public synchronized void alsoTell(Consumer<Event> other) {
        follower = follower.andThen(other);
    }

    @Override
    public void accept(Event event) {
        if (event instanceof CourtEvent onCourt) {
            printer.accept(onCourt);
        } else if (event instanceof Event.Heard heard) {
            if (verbosity == Verbosity.EVERYTHING
                    || (verbosity == Verbosity.IMPORTANT
                            && PacketLine.isImportant(heard.packet().message()))) {
                lines = lines == null ? new PacketLine() : lines;
                terminal.log(lines.of(heard.packet(), heard.datagram().from()));
            }
        } else if (event instanceof Event.Note note) {
            terminal.note(note.line());
        } else if (event instanceof Event.Detail detail) {
            detail(detail.line());
        } else if (event instanceof Event.Bug bug) {
            terminal.note("a bug in the game (" + bug.cause() + "), so starting afresh");
            var trace = new StringWriter();
            bug.cause().printStackTrace(new PrintWriter(trace));
            trace.toString().lines().skip(1).forEach(line -> terminal.log("  " + line.strip()));
        } else if (event instanceof Event.Failed failed) {
            failure = failed.reason();
        }
        follower.accept(event);
    }

    public void detail(String line) {
        if (verbosity != Verbosity.QUIET) {
            terminal.note(line);
        }
    }

    /** Throws the reason for which the process gave up, if it did. */
    public void requireSuccess() {
        String reason = failure;
        if (reason != null) {
            throw Failure.of(reason);
        }
    }
}
