package squash.launcher.cli;

import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import squash.launcher.console.Range;

/** The options of a command that may run bots. */
final class BotOptions {
    @Option(names = "--skill", paramLabel = "1..5", order = 30, description = "The bots' level (3; in play, 1).")
    private @Nullable Integer skill;

    @Option(names = "--seed", paramLabel = "N", order = 31, description = "The seed of the bots' choices.")
    private long seed = new SplittableRandom().nextLong();

    int skill(int usual) {
        return Range.SKILL.check(Objects.requireNonNullElse(skill, usual));
    }

    long seed() {
        return seed;
    }
}
