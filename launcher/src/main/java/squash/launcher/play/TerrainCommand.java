package squash.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Defaults;
import squash.launcher.console.Range;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.seats.InviteOptions;
import squash.launcher.system.Failure;
import squash.net.protocol.Plan;
import squash.sim.court.Metres;
import squash.sim.court.Size;
import squash.sim.rules.Setup;
import squash.sim.rules.Setup.RuleSet;

@Command(
        name = "terrain",
        customSynopsis = "squash terrain [OPTIONS] [WALLS WIDTH LENGTH HEIGHT] [PORT]",
        description = "Run a court: its roster, its walls and its referee.")
public final class TerrainCommand extends CourtCommand {
    private static final int SHAPE_ARGUMENTS = 4;

    @Parameters(
            paramLabel = "WALLS WIDTH LENGTH HEIGHT",
            hideParamSyntax = true,
            description = "For arcade: 2 to 6 walls (2), which are floor, front, right, left, ceiling and back,"
                    + " and 3 to 50 m a side (6.4 9.75 5.64).")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", order = 10, description = "The court's name.")
    private @Nullable String name;

    @Mixin
    private final HostOptions host = new HostOptions();

    @Mixin
    private final BotOptions bots = new BotOptions();

    @Mixin
    private final InviteOptions invite = new InviteOptions();

    @Override
    Plan plan(Terminal terminal) {
        int count = arguments.size();
        Failure.refuseIf(
                count % SHAPE_ARGUMENTS > 1 || count > SHAPE_ARGUMENTS + 1,
                "a terrain takes [WALLS WIDTH LENGTH HEIGHT] [PORT]: 0, 1, 4 or 5 arguments, not " + count + ".");
        if (count % SHAPE_ARGUMENTS == 1) {
            usePort(arguments.get(count - 1));
        }
        boolean shaped = count >= SHAPE_ARGUMENTS;
        Failure.refuseIf(
                shaped && host.rules() == RuleSet.MATCH,
                "a match is played on the regulation court. Leave out the walls and the size, or --rules match.");
        Failure.refuseIf(
                shaped && host.rules() == RuleSet.DOUBLES,
                "doubles is played on its own court. Leave out the walls and the size, or --rules doubles.");
        Failure.refuseIf(
                shaped && host.rules() == RuleSet.CAVE,
                "a cave has its own shape, which --seed picks. Leave out the walls and the size.");
        Setup setup = host.setup(
                RuleSet.ARCADE,
                shaped ? shape() : Setup.arcade(Setup.MIN_WALLS, Size.REGULATION),
                bots.seed(),
                terminal);
        var court = new Plan.Host(
                TypedName.title(
                        name,
                        Defaults.courtName(Defaults.playerName(), passphrase().isPresent()),
                        terminal),
                setup,
                host.bots(0),
                host.balls(0),
                bots.skill(Defaults.SKILL),
                bots.style(),
                false);
        noteUnusedBotOptions(court);
        List<String> addresses = network().addresses();
        if (!addresses.isEmpty()) {
            terminal.note("others find this court by themselves, or at " + String.join(" or ", addresses));
        }
        return new Plan(court, List.of(), Plan.Wanted.ANY, courtPassphrase(), bots.seed());
    }

    private Setup.Arcade shape() {
        return Setup.arcade(
                Range.WALLS.parse(arguments.get(0)), new Size(side("width", 1), side("length", 2), side("height", 3)));
    }

    private double side(String what, int index) {
        String text = arguments.get(index);
        return Metres.read(text)
                .orElseThrow(() -> Failure.ofUsage(
                        "the court's " + what + " must be " + Metres.RANGE + " metres, not \"" + text + "\"."));
    }

    @Override
    Optional<InviteOptions> invitation() {
        return Optional.of(invite);
    }
}
