package squash.launcher.play;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Screen;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.seats.InviteOptions;
import squash.net.protocol.Plan;

@Command(name = "watch", description = "Watch a court, in the window or in text. It waits until there is one.")
public final class WatchCommand extends CourtCommand {
    @Parameters(arity = "0..1", paramLabel = "TERRAIN", description = JoinCommand.TERRAIN)
    private @Nullable String terrain;

    @Option(
            names = "--court",
            paramLabel = "NAME",
            order = 10,
            description = "Choose among several courts, by name or id.")
    private @Nullable String court;

    @Option(names = "--text", order = 11, description = "Print commentary, and open no window.")
    private boolean text;

    @Mixin
    private final InviteOptions invite = new InviteOptions();

    @Override
    public boolean showsTheGame() {
        return !text && !json();
    }

    @Override
    Plan plan(Terminal terminal) {
        if (showsTheGame()) {
            Screen.require("`squash watch --text` follows the game in the terminal.");
        }
        return new Plan(
                null,
                List.of(),
                new Plan.Wanted(TypedName.sought(court, terminal), terrainAt(terrain), null, false, null),
                courtPassphrase(),
                0);
    }

    @Override
    Optional<InviteOptions> invitation() {
        return Optional.of(invite);
    }
}
