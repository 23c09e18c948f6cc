package squash.launcher.play;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import squash.launcher.console.Defaults;
import squash.launcher.console.Range;
import squash.launcher.console.Terminal;
import squash.launcher.system.Failure;
import squash.sim.court.Size;
import squash.sim.match.Doubles;
import squash.sim.rules.Setup;
import squash.sim.rules.Setup.Bounce;
import squash.sim.rules.Setup.RuleSet;

/** The options of a command that may host a court. */
final class HostOptions {
    @Option(
            names = "--rules",
            paramLabel = "arcade|match|doubles|cave",
            order = 20,
            description = "The rule set (arcade for a terrain, else match).")
    private @Nullable RuleSet rules;

    @Option(names = "--points", paramLabel = "N", order = 21, description = "Points to win a game of a match (11).")
    private @Nullable Integer points;

    @Option(names = "--games", paramLabel = "N", order = 22, description = "Games to win a match (2).")
    private @Nullable Integer games;

    @Option(names = "--bounce", paramLabel = "lively|pro", order = 23, description = "The match ball (lively).")
    private @Nullable Bounce bounce;

    @Option(
            names = "--bots",
            paramLabel = "N",
            order = 24,
            description = "House bots (terrain 0, play 1, demo 2; in doubles 0, 3, 4).")
    private @Nullable Integer bots;

    @Option(names = "--balls", paramLabel = "N", order = 25, description = "House balls (terrain 0, else 1).")
    private @Nullable Integer balls;

    @Option(names = "--collide", order = 26, description = "Big balls that meet each other, for arcade and cave.")
    private boolean collide;

    @Option(names = "--share-bots", order = 27, description = "Have the players' machines run the house bots.")
    private boolean shareBots;

    @Option(
            names = "--interference",
            order = 28,
            description = "A referee gives lets and strokes, for match and doubles.")
    private boolean interference;

    @Option(
            names = "--handicap",
            order = 28,
            description = "The weaker side starts each further game some points up, in match and doubles.")
    private boolean handicap;

    @Option(
            names = "--round",
            paramLabel = "SECONDS",
            order = 29,
            description = "Play in rounds of this length, with targets, for arcade and cave.")
    private @Nullable String round;

    @Nullable
    RuleSet rules() {
        return rules;
    }

    /** A match, the cave of this seed, or the given box if the rules are arcade. */
    Setup setup(RuleSet usual, Setup.Arcade box, long seed, Terminal terminal) {
        return switch (Objects.requireNonNullElse(rules, usual)) {
            case MATCH -> match(Setup.Format.SINGLES);
            case DOUBLES -> match(Setup.Format.DOUBLES);
            case ARCADE -> arcade(box, terminal::note);
            case CAVE -> arcade(Setup.cave(seed), misfit -> Failure.refuseIf(true, misfit + "."));
        };
    }

    private Setup match(Setup.Format format) {
        Failure.refuseIf(
                collide, "--collide is for --rules arcade or cave: a match has one ball, which has none to meet.");
        Failure.refuseIf(round != null, "--round is for --rules arcade or cave: a match is played in games.");
        return new Setup.Match(
                format,
                Range.POINTS.check(Objects.requireNonNullElse(points, Defaults.POINTS)),
                Range.GAMES.check(Objects.requireNonNullElse(games, Defaults.GAMES)),
                Objects.requireNonNullElse(bounce, Bounce.LIVELY),
                interference,
                shareBots,
                handicap);
    }

    private Setup arcade(Setup.Arcade plain, Consumer<String> misfit) {
        Failure.refuseIf(
                interference,
                "--interference is for --rules match or doubles: in "
                        + plain.rules().label() + " nobody has a turn to be kept from.");
        Failure.refuseIf(
                handicap,
                "--handicap is for --rules match or doubles: " + plain.rules().label()
                        + " has no games between two sides.");
        Optional.ofNullable(points).ifPresent(Range.POINTS::check);
        Optional.ofNullable(games).ifPresent(Range.GAMES::check);
        if (points != null || games != null || bounce != null) {
            misfit.accept("--points, --games and --bounce count only with --rules match or doubles");
        }
        return (round == null ? plain : plain.inRoundsOf(Range.ROUND.parse(round)))
                .colliding(collide)
                .sharingBots(shareBots);
    }

    /** A match unless the rules say otherwise, and then a closed arcade court. */
    Setup matchOrClosedCourt(long seed, Terminal terminal) {
        return setup(RuleSet.MATCH, Setup.arcade(Setup.MAX_WALLS, Size.REGULATION), seed, terminal);
    }

    int bots(int usual) {
        return Range.BOTS.check(Objects.requireNonNullElse(bots, usual));
    }

    /** Enough, by default, for the seats of a match that this many people leave empty. */
    int botsBeside(int people) {
        return bots((rules == RuleSet.DOUBLES ? Doubles.PLAYERS : 2) - people);
    }

    boolean namesBots() {
        return bots != null;
    }

    int balls(int usual) {
        return Range.BALLS.check(Objects.requireNonNullElse(balls, usual));
    }
}
