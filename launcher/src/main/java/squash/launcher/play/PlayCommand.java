package squash.launcher.play;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import squash.launcher.console.Defaults;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Terminal;
import squash.launcher.seats.InviteOptions;
import squash.launcher.seats.SeatOptions;
import squash.net.protocol.GameWish;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;
import squash.view.feed.Feed;
import squash.view.feed.SoloControls;

@Command(name = "play", description = "Join a court that has room, or host one and play a bot until a person comes.")
public final class PlayCommand extends CourtCommand {
    @Mixin
    private final GuestOptions guest = new GuestOptions();

    @Mixin
    private final SeatOptions seats = new SeatOptions();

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

    @Mixin
    private final InviteOptions invite = new InviteOptions();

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
        String wanted = guest.court(terminal);
        int skill = bots.skill(Bot.MIN_SKILL);
        if (tournament().isPresent()) {
            seats.oneForEach(guest.names());
        }
        List<Plan.Guest> people = seats.people(
                guest.names(), name -> racket.guest(Part.PERSON, name, guest.colour(null), skill), terminal);

        var court = new Plan.Host(
                Objects.requireNonNullElse(
                        wanted,
                        Defaults.courtName(people.get(0).name(), passphrase().isPresent())),
                host.matchOrClosedCourt(bots.seed(), terminal),
                host.botsBeside(1),
                host.balls(1),
                skill,
                bots.style(),
                !host.namesBots());
        if (solo) {
            noteUnusedNetworkOptions();
            ignore("practice stays on this machine", "--invite", "--invite-interface");
        }
        noteUnusedBotOptions(court);
        if (tournament().isPresent()) {
            ignore("the organiser chooses the bots' level", "--skill");
        }

        return new Plan(
                court,
                people,
                new Plan.Wanted(wanted, null, wishFor(court), false, null),
                courtPassphrase(),
                bots.seed());
    }

    private GameWish wishFor(Plan.Host court) {
        Set<GameWish.Option> unused =
                court.bots() == 0 ? Set.of(GameWish.Option.SKILL, GameWish.Option.SHARE_BOTS) : Set.of();
        return new GameWish(
                court,
                Stream.of(GameWish.Option.values())
                        .filter(option -> isGiven("--" + option.label()) && !unused.contains(option))
                        .collect(Collectors.toSet()));
    }

    @Override
    Optional<SoloControls> solo(LanSession<Node> session, Plan plan, Feed feed) {
        return solo
                ? Optional.of(new SoloMatch(session, Objects.requireNonNull(plan.host()), level -> {}))
                : Optional.empty();
    }

    @Override
    Optional<InviteOptions> invitation() {
        return solo ? Optional.empty() : Optional.of(invite);
    }
}
