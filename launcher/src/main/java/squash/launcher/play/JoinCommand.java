package squash.launcher.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Terminal;
import squash.net.protocol.Plan;
import squash.sim.court.Colour;

/** A command that waits for a court and joins it. */
abstract class JoinCommand extends CourtCommand {
    static final String TERRAIN =
            "The address or host name of the terrain's machine. Without it, the court is found by multicast.";

    @Mixin
    final GuestOptions guest = new GuestOptions();

    @Parameters(index = "0", arity = "0..1", paramLabel = "TERRAIN", description = TERRAIN)
    private @Nullable String terrain;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "COLOUR",
            completionCandidates = GuestOptions.Colours.class,
            description = "As --colour.")
    private @Nullable String colour;

    @Parameters(index = "2", arity = "0..1", paramLabel = "PORT", description = "As --port.")
    private @Nullable String portArgument;

    final @Nullable Colour colour() {
        return guest.colour(colour);
    }

    final Plan joining(List<Plan.Guest> who, long seed, Terminal terminal) {
        if (portArgument != null) {
            usePort(portArgument);
        }
        return new Plan(
                null,
                who,
                new Plan.Wanted(guest.court(terminal), terrainAt(terrain), null, false, null),
                courtPassphrase(),
                seed);
    }
}
