package squash.launcher.seats;

import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import squash.launcher.console.UsageErrors;
import squash.launcher.system.Failure;
import squash.sim.bot.BotStyle;

/** How the bots of a command play. */
public final class StyleOption {
    @Option(
            names = "--style",
            paramLabel = "STYLE",
            order = 30,
            completionCandidates = Labels.class,
            description = "How bots play a match: ${COMPLETION-CANDIDATES} (all-rounder).")
    private @Nullable String style;

    /** "Shot maker" and "shotmaker" both mean shot-maker. */
    public BotStyle get() {
        String word = Objects.requireNonNullElse(style, BotStyle.ALL_ROUNDER.label());
        return Stream.of(BotStyle.values())
                .filter(known -> lettersOf(known.label()).equalsIgnoreCase(lettersOf(word)))
                .findFirst()
                .orElseThrow(
                        () -> Failure.ofUsage("no style \"" + word + "\". " + UsageErrors.suggestion(word, labels())
                                + "There are " + String.join(", ", new Labels()) + "."));
    }

    public boolean isGiven() {
        return style != null;
    }

    private static String lettersOf(String word) {
        return word.replaceAll("[-_\\s]", "");
    }

    private static Stream<String> labels() {
        return Stream.of(BotStyle.values()).map(BotStyle::label);
    }

    /** For the help and for completion. */
    static final class Labels implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return labels().iterator();
        }
    }
}
