package squash.launcher.console;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Failure;
import squash.net.protocol.Event;
import squash.net.protocol.Observer;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Motion;

/** Prints what a process sees: its events on standard output, and all else on standard error. */
public final class Reporter implements Observer {
    /** How much of the traffic is told. */
    public enum Verbosity {
        QUIET,
        IMPORTANT,
        EVERYTHING
    }

    private final Terminal terminal;
    private final Consumer<Event> printer;
    private final Optional<Commentary> commentary;
    private final Verbosity verbosity;
    private volatile @Nullable String failure;
    private Observer follower = new Observer() {};

    /** With {@code json} the events are rows that name this {@code port}, and without it they are commentary. */
    public Reporter(Terminal terminal, boolean json, int port, Verbosity verbosity) {
        this.terminal = terminal;
        this.verbosity = verbosity;
        commentary = json ? Optional.empty() : Optional.of(new Commentary());
        if (json) {
            printer = event ->
                    terminal.print(EventJson.of(event, port), dropped -> EventJson.of(new Event.Gap(event.at()), port)
                            .with("dropped", dropped));
        } else {
            printer = event -> commentary.flatMap(words -> words.on(event)).ifPresent(terminal::print);
        }
    }

    /** Passes on the game itself: its events, its states and its moves. Only for use before the process starts. */
    public void alsoTell(Observer other) {
        follower = other;
    }

    @Override
    public void event(Event event) {
        printer.accept(event);
        follower.event(event);
    }

    @Override
    public void state(CourtState state) {
        follower.state(state);
    }

    @Override
    public void moved(Id player, Motion motion, CourtTime sentAt) {
        follower.moved(player, motion, sentAt);
    }

    @Override
    public void walkover(List<Id> winners, CourtTime at) {
        commentary.ifPresent(words -> terminal.print(words.walkover(winners, at)));
        follower.walkover(winners, at);
    }

    @Override
    public void note(String line) {
        terminal.note(line);
    }

    @Override
    public void detail(String line) {
        if (verbosity != Verbosity.QUIET) {
            terminal.note(line);
        }
    }

    @Override
    public void heard(Packet packet, Address from) {
        if (verbosity == Verbosity.EVERYTHING
                || (verbosity == Verbosity.IMPORTANT && PacketLine.isImportant(packet.message()))) {
            terminal.log(PacketLine.of(packet, from));
        }
    }

    @Override
    public void abandoned(RuntimeException cause) {
        terminal.note("the court's state makes no sense (" + cause.getMessage() + "), so starting afresh");
    }

    @Override
    public void bug(RuntimeException cause) {
        Observer.super.bug(cause);
        var trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        trace.toString().lines().skip(1).forEach(line -> terminal.log("  " + line.strip()));
    }

    @Override
    public void failed(String reason) {
        failure = reason;
    }

    /** Throws the reason for which the process gave up, if it did. */
    public void requireSuccess() {
        String reason = failure;
        if (reason != null) {
            throw Failure.of(reason);
        }
    }
}
