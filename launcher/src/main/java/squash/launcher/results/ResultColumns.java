package squash.launcher.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The columns of one results file, in its own order, by which rows are read and written.
 *
 * <p>The game never changes a heading, so an old file has none for a column of a later release. Such a cell follows the
 * row's last column and brings its name, as in "handicap: 3". To add a column, put it in {@link ResultRow#of}, with a
 * name in lower case.
 */
record ResultColumns(List<String> names) {
    /** Every release has written these, so a file that lacks one has had it taken out by its user. */
    private static final List<String> FIRST = List.of(
            "date",
            ResultRow.PLAYER,
            "partner",
            ResultRow.OPPONENT,
            ResultRow.LEVEL,
            ResultRow.RESULT,
            "games won",
            "games lost",
            "scores",
            "winners",
            "errors",
            "longest rally",
            "fastest km/h",
            "metres run",
            "seconds on the T",
            "seen",
            ResultRow.MATCH);

    private static final String AFTER_A_NAME = ": ";

    /** For a new file. */
    static ResultColumns of(ResultRow row) {
        return new ResultColumns(Stream.concat(FIRST.stream(), row.cells().keySet().stream())
                .distinct()
                .toList());
    }

    /** Empty unless these cells are the headings, which are matched whatever their case. */
    static Optional<ResultColumns> ofHeadings(List<String> cells) {
        if (!has(cells, ResultRow.RESULT) || !has(cells, ResultRow.OPPONENT) || !has(cells, ResultRow.LEVEL)) {
            return Optional.empty();
        }
        // A spreadsheet makes every row as long as the longest.
        int count = cells.size();
        while (cells.get(count - 1).isBlank()) {
            count--;
        }
        return Optional.of(new ResultColumns(
                cells.stream().limit(count).map(ResultColumns::nameOf).toList()));
    }

    /** A cell with neither a heading nor a name is named by its place, so that it survives a move to another file. */
    ResultRow rowOf(List<String> cells) {
        var named = new LinkedHashMap<String, String>(2 * cells.size());
        for (int place = 0; place < cells.size(); place++) {
            String heading = place < names.size() ? names.get(place) : "";
            String cell = cells.get(place).strip();
            String name = cell.substring(0, Math.max(0, cell.indexOf(AFTER_A_NAME)));
            if (!name.isEmpty() && !FIRST.contains(name) && (heading.isEmpty() || heading.equals(name))) {
                named.put(name, cell.substring(name.length() + AFTER_A_NAME.length()));
            } else if (!cell.isEmpty()) {
                named.putIfAbsent(heading.isEmpty() ? "column " + (place + 1) : heading, cell);
            }
        }
        return new ResultRow(named);
    }

    List<String> cellsOf(ResultRow row) {
        var cells = new ArrayList<>(names.stream().map(row::cell).toList());
        row.cells().forEach((name, cell) -> {
            if (!cell.isEmpty() && !names.contains(name) && !FIRST.contains(name)) {
                cells.add(name + AFTER_A_NAME + cell);
            }
        });
        return cells;
    }

    private static boolean has(List<String> cells, String heading) {
        return cells.stream().anyMatch(cell -> bare(cell).equalsIgnoreCase(heading));
    }

    private static String nameOf(String heading) {
        String bare = bare(heading);
        return FIRST.stream().filter(bare::equalsIgnoreCase).findFirst().orElse(bare.toLowerCase(Locale.ROOT));
    }

    /** Files that were joined end to end have a byte order mark before each row of headings. */
    private static String bare(String heading) {
        return heading.replace("\uFEFF", "").strip();
    }
}
