package squash.launcher.play;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import squash.launcher.system.Failure;
import squash.sim.court.Names;

/** The option of a command that can enter a tournament. */
final class TournamentOption {
    @Option(
            names = "--tournament",
            paramLabel = "NAME",
            order = 13,
            description = "Enter the tournament with this name or id.")
    private @Nullable String name;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    Optional<String> name() {
        if (name == null) {
            return Optional.empty();
        }
        ParseResult line = Objects.requireNonNull(command).commandLine().getParseResult();
        overruled()
                .filter(line::hasMatchedOption)
                .findFirst()
                .or(() -> Optional.of("a terrain's address").filter(given -> line.hasMatchedPositional(0)))
                .ifPresent(other -> {
                    throw Failure.ofUsage(
                            other + " does not go with --tournament, whose organiser and draw choose the courts.");
                });
        Failure.refuseIf(
                Names.tidy(name).isEmpty(),
                "--tournament needs a name. `squash board --text` shows the one that is on.");
        return Optional.of(name);
    }

    /** These choose a court or its game, as a tournament's draw and its organiser do. */
    private static Stream<String> overruled() {
        return Stream.concat(
                Stream.of("--court", "--solo"),
                CommandSpec.forAnnotatedObject(new HostOptions()).optionsMap().keySet().stream());
    }
}
