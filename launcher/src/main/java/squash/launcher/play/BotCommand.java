package squash.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import squash.launcher.console.Defaults;
import squash.launcher.console.Terminal;
import squash.launcher.seats.LookOptions;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;

@Command(name = "bot", description = "Run a computer player, with no window. It waits until there is a court.")
public final class BotCommand extends JoinCommand {
    @Mixin
    private final RacketOptions racket = new RacketOptions();

    @Mixin
    private final LookOptions looks = new LookOptions();

    @Mixin
    private final BotOptions bot = new BotOptions();

    @Mixin
    private final TournamentOption tournament = new TournamentOption();

    @Override
    Optional<String> tournament() {
        return tournament.name();
    }

    /** A court gives an empty seat back by name, so bots must not share one by default. */
    @Override
    Plan plan(Terminal terminal) {
        String name = guest.name("Bot " + new SplittableRandom().nextInt(100, 1000), terminal);
        Plan.Guest player = racket.guest(Part.BOT, name, colour(), bot.skill(Defaults.SKILL));
        return joining(List.of(looks.dress(player.playing(bot.style()))), bot.seed(), terminal);
    }
}
