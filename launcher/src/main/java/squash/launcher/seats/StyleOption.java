package squash.launcher.seats;

import java.util.ArrayList;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import squash.launcher.console.UsageErrors;
import squash.sim.bot.BotStyle;

/** How the bots of a command play. */
public final class StyleOption {
    @Option(
            names = "--style",
            paramLabel = "STYLE",
            order = 30,
            completionCandidates = Labels.class,
            description = "How bots play a match: ${COMPLETION-CANDIDATES} (all-rounder).")
    private String word = BotStyle.ALL_ROUNDER.label();

    /** "Shot maker" and "shotmaker" both mean shot-maker. */
    public BotStyle get() {
        return Stream.of(BotStyle.values())
                .filter(known -> lettersOf(known.label()).equalsIgnoreCase(lettersOf(word)))
                .findFirst()
                .orElseThrow(() -> UsageErrors.unknown(
                        "style", word, new Labels(), "There are " + String.join(", ", new Labels()) + "."));
    }

    private static String lettersOf(String word) {
        return word.replaceAll("[-_\\s]", "");
    }

    /** For the help and for completion. */
    static final class Labels extends ArrayList<String> {
        Labels() {
            super(Stream.of(BotStyle.values()).map(BotStyle::label).toList());
        }
    }
}
