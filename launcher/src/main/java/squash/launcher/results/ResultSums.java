package squash.launcher.results;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Adds up rows as they come, and keeps none. Names that differ only in case are one name. */
final class ResultSums {
    private static final int MOST_NAMED = 20;
    private static final Pattern LEVEL = Pattern.compile("([1-5]([.,]0+)?)?");

    /** Each player's opponents: people first, by name, and then bots by level. */
    private final Map<OpponentRecord, OpponentRecord> sums =
            new TreeMap<>(Comparator.comparing(OpponentRecord::player, String.CASE_INSENSITIVE_ORDER)
                    .thenComparingInt(OpponentRecord::level)
                    .thenComparing(OpponentRecord::opponent, String.CASE_INSENSITIVE_ORDER));

    private final Consumer<String> complaints;
    /** The courts whose matches do not count, to which a row may add. */
    private final Set<String> undone;

    private int leftOut;

    ResultSums(Set<String> undone, Consumer<String> complaints) {
        this.undone = undone;
        this.complaints = complaints;
    }

    /** A row that makes no sense is named by its number and its file. */
    void add(ResultRow row, int number, Path file) {
        String opponent = nameIn(row, ResultRow.OPPONENT);
        String level = row.cell(ResultRow.LEVEL);
        if (row.isAnUndoing()) {
            if (!row.court().isEmpty()) {
                undone.add(row.court());
            }
        } else if (!row.isDecided()) {
            leaveOut(number, file, "its result is \"" + row.cell(ResultRow.RESULT) + "\", and not won or lost");
        } else if (!LEVEL.matcher(level).matches()) {
            leaveOut(number, file, "its level is \"" + level + "\", and not 1 to 5 or empty");
        } else if (opponent.isEmpty()) {
            leaveOut(number, file, "it names no opponent");
        } else if (!undone.contains(row.court())) {
            int won = row.isWon() ? 1 : 0;
            var one = new OpponentRecord(
                    nameIn(row, ResultRow.PLAYER), opponent, level.isEmpty() ? 0 : level.charAt(0) - '0', won, 1 - won);
            sums.merge(one, one, OpponentRecord::plus);
        }
    }

    List<OpponentRecord> finish() {
        if (leftOut > MOST_NAMED) {
            complaints.accept(leftOut + " rows in all are left out.");
        }
        return List.copyOf(sums.values());
    }

    private void leaveOut(int number, Path file, String why) {
        if (++leftOut <= MOST_NAMED) {
            complaints.accept("row " + number + " of " + file + " is left out: " + why + ".");
        }
    }

    private static String nameIn(ResultRow row, String column) {
        return Normalizer.normalize(SpreadsheetText.unguarded(row.cell(column)), Normalizer.Form.NFC);
    }
}
