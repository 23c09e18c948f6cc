package squash.launcher.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Defaults;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Range;
import squash.launcher.console.Screen;
import squash.launcher.console.Terminal;
import squash.launcher.console.UsageErrors;
import squash.launcher.results.ResultsFile;
import squash.launcher.results.StoredProgress;
import squash.launcher.seats.SeatOptions;
import squash.launcher.seats.StyleOption;
import squash.launcher.system.Failure;
import squash.net.lan.Runner;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.bot.Progress;
import squash.sim.match.Doubles;
import squash.sim.practice.Drill;
import squash.sim.rules.Setup;
import squash.view.feed.Feed;
import squash.view.feed.SoloControls;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

@Command(
        name = "practise",
        description = "Play alone: a match, the ladder, the lesson or a drill. The match's options are remembered.")
public final class PractiseCommand extends CourtCommand {
    private static final String LADDER = "ladder";

    @Parameters(
            arity = "0..1",
            paramLabel = "DRILL",
            completionCandidates = Drills.class,
            description = "One of ${COMPLETION-CANDIDATES}. Without it, a match.")
    private @Nullable String drill;

    @Option(names = "--name", paramLabel = "TEXT", order = 10, description = "Your name.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private final SeatOptions seats = new SeatOptions();

    @Option(
            names = {"--colour", "--color"},
            paramLabel = "COLOUR",
            order = 11,
            completionCandidates = GuestOptions.Colours.class,
            description = "Your colour.")
    private @Nullable String colour;

    @Option(
            names = {"--level", "--skill"},
            paramLabel = "1..5",
            order = 20,
            description = "The bots' level (at first, 1).")
    private @Nullable Integer level;

    @Option(names = "--rules", paramLabel = "match|doubles", order = 21, description = "Singles or doubles (match).")
    private @Nullable Format rules;

    @Option(names = "--points", paramLabel = "N", order = 22, description = "Points to win a game (11).")
    private @Nullable Integer points;

    @Option(names = "--games", paramLabel = "N", order = 23, description = "Games to win the match (2).")
    private @Nullable Integer games;

    @Option(
            names = "--bounce",
            paramLabel = "lively|pro",
            order = 24,
            description = "The ball, in drills too (lively).")
    private Setup.@Nullable Bounce bounce;

    @Option(names = "--interference", negatable = true, order = 25, description = "Lets and strokes (off).")
    private @Nullable Boolean interference;

    @Option(names = "--seed", paramLabel = "N", order = 31, description = "Picks the bots' choices, and the feeds.")
    private long seed = BotOptions.anySeed();

    @Mixin
    private final StyleOption style = new StyleOption();

    private @Nullable Settings settings;
    private Progress progress = Progress.NONE;

    private enum Format {
        MATCH,
        DOUBLES
    }

    @Override
    public boolean showsTheGame() {
        return true;
    }

    @Override
    protected Network network() {
        return SoloMatch.network();
    }

    @Override
    protected void run(Terminal terminal) {
        if (drill == null || isTheLadder()) {
            super.run(terminal);
            return;
        }
        String word = drill;
        Drill chosen = Drill.named(word)
                .orElseThrow(() -> UsageErrors.unknown(
                        "drill", word, new Drills(), "There are " + String.join(", ", new Drills()) + "."));
        Failure.refuseIf(
                choosesAMatch(),
                "--level, --style, --rules, --points, --games and --interference are for a match."
                        + " Leave them out, or leave out \"" + word + "\".");
        Failure.refuseIf(
                seats.count() > 1,
                "a drill is for one player. Leave out --local-players, or leave out \"" + word + "\".");
        Plan.Guest me = people(terminal).get(0);
        noteUnusedNetworkOptions();
        ignore("a drill has no packets to log", "-v", "-vv");
        Screen.require();

        var output = new DrillFeed.Output(terminal, json());
        Screen.show(new DrillFeed(chosen, remember(terminal), me, seed, output, Runner::seconds), terminal);
    }

    @Override
    Plan plan(Terminal terminal) {
        if (isTheLadder()) {
            return ladder(terminal);
        }
        List<Plan.Guest> people = people(terminal);
        Settings kept = remember(terminal);
        noteUnusedNetworkOptions();
        Setup setup = PracticeSettings.match(kept);
        int bots = kept.get(PracticeSettings.DOUBLES) ? Doubles.PLAYERS - 1 : 1;
        int skill = kept.get(PracticeSettings.LEVEL);
        var court =
                new Plan.Host(SoloMatch.nameAt(skill), setup, bots, 1, skill, kept.get(PracticeSettings.STYLE), false);
        return new Plan(court, people, Plan.Wanted.ANY, courtPassphrase(), seed);
    }

    @Override
    Optional<SoloControls> solo(LanSession<Node> session, Plan plan, Feed feed) {
        return Optional.of(
                isTheLadder()
                        ? new LadderCourt(progress, session::tell, session::now, session::freeze, feed::lastMatch)
                        : new SoloMatch(
                                session, Objects.requireNonNull(plan.host()), chosen -> Objects.requireNonNull(settings)
                                        .set(PracticeSettings.LEVEL, chosen)));
    }

    private boolean isTheLadder() {
        return LADDER.equalsIgnoreCase(drill);
    }

    private Plan ladder(Terminal terminal) {
        Failure.refuseIf(
                choosesAMatch() || bounce != null,
                "the ladder sets its own matches. Leave out --level, --style, --rules, --points, --games,"
                        + " --bounce and --interference, or leave out \"ladder\".");
        Failure.refuseIf(
                seats.count() > 1, "the ladder is for one player. Leave out --local-players, or leave out \"ladder\".");
        Plan.Guest me = people(terminal).get(0);
        noteUnusedNetworkOptions();
        progress = StoredProgress.of(me.name(), StoredProgress.read(ResultsFile.usual(), terminal::note));
        return LadderCourt.plan(me, progress, seed);
    }

    private boolean choosesAMatch() {
        return Stream.of("--level", "--style", "--rules", "--points", "--games", "--interference")
                .anyMatch(this::isGiven);
    }

    private List<Plan.Guest> people(Terminal terminal) {
        return seats.people(
                names,
                name -> Defaults.guest(Part.PERSON, name, colour == null ? null : GuestOptions.read(colour)),
                terminal);
    }

    /** The settings, with the options that were given. A wrong command line changes none. */
    private Settings remember(Terminal terminal) {
        Optional.ofNullable(level).ifPresent(new Range("--level", Bot.MIN_SKILL, Bot.MAX_SKILL)::check);
        Optional.ofNullable(points).ifPresent(Range.POINTS::check);
        Optional.ofNullable(games).ifPresent(Range.GAMES::check);
        BotStyle styled = isGiven("--style") ? style.get() : null;
        Settings kept = Settings.load(terminal::note);
        keep(kept, PracticeSettings.STYLE, styled);
        keep(kept, PracticeSettings.LEVEL, level);
        keep(kept, PracticeSettings.DOUBLES, rules == null ? null : rules == Format.DOUBLES);
        keep(kept, PracticeSettings.POINTS, points);
        keep(kept, PracticeSettings.GAMES, games);
        keep(kept, PracticeSettings.BOUNCE, bounce);
        keep(kept, PracticeSettings.INTERFERENCE, interference);
        settings = kept;
        return kept;
    }

    private static <T> void keep(Settings settings, Setting<T> setting, @Nullable T given) {
        if (given != null) {
            settings.set(setting, given);
        }
    }

    /** For the help and for completion. */
    static final class Drills extends ArrayList<String> {
        Drills() {
            add(LADDER);
            Stream.of(Drill.values()).map(Drill::label).forEach(this::add);
        }
    }
}
