package squash.launcher.cli;

import java.util.SplittableRandom;
import squash.launcher.console.Defaults;
import squash.launcher.console.Network;
import squash.launcher.console.Terminal;
import squash.net.wire.Part;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import squash.net.role.Plan;

@Command(name = "player", description = "Take a racket on a court, in the window. It waits until there is one.")
final class PlayerCommand extends JoinCommand {
    @Mixin
    private final RacketOptions racket = new RacketOptions();

    @Override
    public boolean showsTheGame() {
        return true;
    }

    @Override
    Plan plan(Terminal terminal) {
        return joining(racket.guest(Part.PERSON, guest.name(Defaults.playerName()), colour(), Defaults.SKILL), new SplittableRandom().nextLong());
    }
}
