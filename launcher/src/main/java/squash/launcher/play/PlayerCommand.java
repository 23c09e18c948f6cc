package squash.launcher.play;

import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import squash.launcher.console.Defaults;
import squash.launcher.console.Terminal;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;

@Command(name = "player", description = "Take a racket on a court, in the window. It waits until there is one.")
public final class PlayerCommand extends JoinCommand {
    @Mixin
    private final RacketOptions racket = new RacketOptions();

    @Override
    public boolean showsTheGame() {
        return true;
    }

    @Override
    Plan plan(Terminal terminal) {
        return joining(
                racket.guest(Part.PERSON, guest.userName(terminal), colour(), Defaults.SKILL),
                new SplittableRandom().nextLong(),
                terminal);
    }
}
