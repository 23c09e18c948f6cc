package squash.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.console.UsageErrors;
import squash.launcher.seats.SeatOptions;
import squash.launcher.system.Failure;
import squash.sim.court.Colour;

/** The options of a command that joins a court. */
final class GuestOptions {
    @Option(names = "--name", paramLabel = "TEXT", order = 10, description = "The name that others see.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = {"--colour", "--color"},
            paramLabel = "COLOUR",
            order = 11,
            completionCandidates = Colours.class,
            description = "If it is taken, you get the next free one: ${COMPLETION-CANDIDATES}.")
    private @Nullable String colour;

    @Option(
            names = "--court",
            paramLabel = "NAME",
            order = 12,
            description = "Choose among several courts, by name or id.")
    private @Nullable String court;

    /** Of a process's one guest. */
    String name(String usual, Terminal terminal) {
        SeatOptions.requireAtMost(1, "--name", names);
        return TypedName.of(names.isEmpty() ? null : names.get(0), usual, terminal);
    }

    List<String> names() {
        return names;
    }

    @Nullable
    String court(Terminal terminal) {
        return TypedName.sought(court, terminal);
    }

    /** From the option or from a plain argument, which must agree. */
    @Nullable
    Colour colour(@Nullable String argument) {
        List<Colour> given = Stream.of(argument, colour)
                .filter(Objects::nonNull)
                .map(GuestOptions::read)
                .distinct()
                .toList();
        Failure.refuseIf(
                given.size() > 1, "the colour is given twice, as " + argument + " and " + colour + ". Keep one.");
        return given.isEmpty() ? null : given.get(0);
    }

    static Colour read(String text) {
        return Colour.named(text)
                .orElseThrow(() ->
                        UsageErrors.unknown("colour", text, new Colours(), "`squash player --help` lists all 16."));
    }

    /** For the help and for completion. */
    static final class Colours extends ArrayList<String> {
        Colours() {
            super(Stream.of(Colour.values()).map(Colour::label).toList());
        }
    }
}
