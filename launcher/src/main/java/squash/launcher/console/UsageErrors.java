package squash.launcher.console;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import squash.launcher.system.Failure;

/** Puts a wrong command line into plain words. */
public final class UsageErrors {
    private static final int MOST_SLIPS = 2;
    private static final int LONGEST_WORD = 40;

    private UsageErrors() {}

    public static Failure of(ParameterException wrong) {
        if (wrong.getCause() instanceof Failure failure) {
            return failure;
        }
        var command = wrong.getCommandLine().getCommandSpec();
        String wayOut = "`" + command.name() + " --help` says more.";
        if (wrong instanceof UnmatchedArgumentException extra
                && !extra.getUnmatched().isEmpty()) {
            String word = extra.getUnmatched().get(0);
            return extra.isUnknownOption()
                    ? unknown("option", word, command.optionsMap().keySet(), wayOut)
                    : Failure.ofUsage("\"" + word + "\" is one argument too many. " + wayOut);
        }
        if (wrong.getArgSpec() instanceof CommandLine.Model.OptionSpec option && wrong.getValue() != null) {
            return Failure.ofUsage(option.longestName() + " must be " + expected(option.auxiliaryTypes()[0])
                    + ", not \"" + wrong.getValue() + "\". " + wayOut);
        }
        String message = DashedValues.unmarked(String.valueOf(wrong.getMessage()));
        return Failure.ofUsage(Character.toLowerCase(message.charAt(0)) + message.substring(1) + ". " + wayOut);
    }

    /** For a word that is none of the known ones of its kind, such as "colour". It suggests any that is close. */
    public static Failure unknown(String kind, String typed, Collection<String> known, String wayOut) {
        return Failure.ofUsage("no " + kind + " \"" + typed + "\". " + suggestion(typed, known) + wayOut);
    }

    /** "Did you mean green? ", or nothing if no candidate is close. */
    private static String suggestion(String typed, Collection<String> candidates) {
        String word = typed.substring(0, Math.min(typed.length(), LONGEST_WORD));
        return candidates.stream()
                .filter(candidate -> (word.length() > MOST_SLIPS && candidate.startsWith(word))
                        || slips(word, candidate) <= Math.min(MOST_SLIPS, candidate.length() / 2))
                .min(Comparator.comparingInt(candidate -> slips(word, candidate)))
                .map(closest -> "Did you mean " + closest + "? ")
                .orElse("");
    }

    private static String expected(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining(" or "));
        }
        if (type == Double.class || type == double.class) {
            return "a number";
        }
        return Set.of(Integer.class, int.class, Long.class, long.class).contains(type) ? "a whole number" : "valid";
    }

    /** How many letters must be added, dropped or changed, with a swap of two neighbours as one. */
    private static int slips(String typed, String meant) {
        char[] a = typed.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = meant.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length][b.length];
    }
}
