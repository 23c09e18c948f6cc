package squash.launcher.play;

import java.util.List;
import picocli.CommandLine.Command;
import squash.launcher.console.Defaults;
import squash.launcher.console.Terminal;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;

@Command(name = "ball", description = "Run a ball. It waits until there is a court.")
public final class BallCommand extends JoinCommand {
    @Override
    Plan plan(Terminal terminal) {
        return joining(List.of(Defaults.guest(Part.BALL, guest.name("ball", terminal), colour())), 0, terminal);
    }
}
