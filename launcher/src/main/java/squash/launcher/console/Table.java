package squash.launcher.console;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import squash.sim.court.Text;

/** Lays out rows of text in columns, by the room that each character takes on a terminal. */
public final class Table {
    private final int gap;
    private final int[] widths;

    /** A cell that is too wide pushes the rest along. A negative width aligns its column on the right. */
    public Table(int gap, int... widths) {
        this.gap = gap;
        this.widths = widths.clone();
    }

    /** In columns that are as wide as they need to be. */
    public static List<String> lines(List<List<String>> rows, IntPredicate isNumber) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], Text.columns(row.get(column)));
            }
        }
        Arrays.setAll(widths, column -> isNumber.test(column) ? -widths[column] : widths[column]);
        var table = new Table(2, widths);
        return rows.stream().map(row -> table.row(row.toArray())).toList();
    }

    public String row(Object... cells) {
        var line = new StringBuilder();
        for (int column = 0; column < cells.length; column++) {
            String cell = cells[column].toString();
            int used = Text.columns(cell);
            line.append(" ".repeat(spacesBefore(column, used)))
                    .append(cell)
                    .append(" ".repeat(spacesAfter(column, used)));
        }
        return line.toString().stripTrailing();
    }

    /** For a cell that takes so much room, in a row that its caller writes itself. */
    public int spacesBefore(int column, int used) {
        return Math.max(0, -widths[column] - used);
    }

    public int spacesAfter(int column, int used) {
        return Math.max(0, widths[column] - used) + gap;
    }
}
