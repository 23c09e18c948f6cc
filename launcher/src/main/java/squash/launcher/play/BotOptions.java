package squash.launcher.play;

import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import squash.launcher.console.Range;
import squash.launcher.seats.StyleOption;
import squash.sim.bot.BotStyle;

/** The options of a command that may run bots. */
public final class BotOptions {
    /** Few enough digits to pass a cave on by word of mouth. */
    private static final long USUAL_SEEDS = 1_000_000_000;

    @Option(names = "--skill", paramLabel = "1..5", order = 30, description = "The bots' level (3; in play, 1).")
    private @Nullable Integer skill;

    @Option(names = "--seed", paramLabel = "N", order = 31, description = "Picks the cave, and the bots' choices.")
    private long seed = anySeed();

    @Mixin
    private final StyleOption style = new StyleOption();

    public static long anySeed() {
        return new SplittableRandom().nextLong(USUAL_SEEDS);
    }

    int skill(int usual) {
        return Range.SKILL.check(Objects.requireNonNullElse(skill, usual));
    }

    BotStyle style() {
        return style.get();
    }

    long seed() {
        return seed;
    }
}
