package squash.launcher.play;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import squash.launcher.console.Defaults;
import squash.launcher.console.Network;
import squash.launcher.console.Terminal;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;

@Command(name = "play", description = "Join a court that has room, or host one and play a bot until a person comes.")
public final class PlayCommand extends CourtCommand {
    @Mixin
    private final GuestOptions guest = new GuestOptions();

    @Mixin
    private final RacketOptions racket = new RacketOptions();

    @Mixin
    private final TournamentOption tournament = new TournamentOption();

    @Mixin
    private final HostOptions host = new HostOptions();

    @Mixin
    private final BotOptions bots = new BotOptions();

    @Option(names = "--solo", order = 40, description = "Practise on loopback, on a port that nobody else knows.")
    private boolean solo;

    @Override
    public boolean showsTheGame() {
        return true;
    }

    @Override
    Optional<String> tournament() {
        return tournament.name();
    }

    @Override
    protected Network network() {
        return solo ? SoloMatch.network() : super.network();
    }

    /** A court that it hosts takes the name that was asked for, so that others who ask for it will come. */
    @Override
    Plan plan(Terminal terminal) {
        String name = guest.name(Defaults.playerName());
        int skill = bots.skill(Bot.MIN_SKILL);
        var court = new Plan.Host(
                nameOr(guest.court(), Defaults.courtName(name, passphrase().isPresent())),
                host.matchOrClosedCourt(bots.seed(), terminal),
                host.botsBeside(1),
                host.balls(1),
                skill,
                !host.namesBots());
        if (solo) {
            noteUnusedNetworkOptions(terminal);
        }
        return new Plan(
                court,
                List.of(racket.guest(Part.PERSON, name, guest.colour(null), skill)),
                new Plan.Wanted(guest.court(), null, host.rules(), false, null),
                courtPassphrase(),
                bots.seed());
    }

    @Override
    Optional<IntConsumer> soloLevels() {
        return solo ? Optional.of(level -> {}) : Optional.empty();
    }
}
