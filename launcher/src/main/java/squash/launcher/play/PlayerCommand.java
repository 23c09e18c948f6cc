package squash.launcher.play;

import java.util.Optional;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import squash.launcher.console.Defaults;
import squash.launcher.console.Terminal;
import squash.launcher.seats.InviteOptions;
import squash.launcher.seats.SeatOptions;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;

@Command(name = "player", description = "Take a racket on a court, in the window. It waits until there is one.")
public final class PlayerCommand extends JoinCommand {
    @Mixin
    private final SeatOptions seats = new SeatOptions();

    @Mixin
    private final RacketOptions racket = new RacketOptions();

    @Mixin
    private final InviteOptions invite = new InviteOptions();

    @Override
    public boolean showsTheGame() {
        return true;
    }

    @Override
    Plan plan(Terminal terminal) {
        return joining(
                seats.people(
                        guest.names(), name -> racket.guest(Part.PERSON, name, colour(), Defaults.SKILL), terminal),
                new SplittableRandom().nextLong(),
                terminal);
    }

    @Override
    Optional<InviteOptions> invitation() {
        return Optional.of(invite);
    }
}
