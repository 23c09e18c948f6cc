package squash.launcher.sniffer;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.launcher.sniffer.reading.Text;

/** Rows of text in columns that are as wide as they need to be. */
public final class Table {
    private Table() {}

    public static List<String> lines(List<List<String>> rows, IntPredicate isNumber) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], Text.columns(row.get(column)));
            }
        }
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column ->
                                Text.pad(row.get(column), isNumber.test(column) ? -widths[column] : widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }
}
