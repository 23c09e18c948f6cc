package squash.bench;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints Markdown tables. */
final class Table {
    static final List<String> RATIOS =
            List.of("Measure", "LAN Squash", "Floor", "KryoNet", "JGroups", "Ratio", "Goal", "Met");

    static final List<String> GOALS = List.of("Measure", "Result", "Goal", "Met");

    private Table() {}

    /** One row under {@link #GOALS}. */
    static void goal(String measure, Object result, String goal, boolean met) {
        row(measure, result, goal, met ? "yes" : "no");
    }

    static void head(List<String> titles) {
        System.out.println();
        row(titles.toArray());
        System.out.println("|---".repeat(titles.size()) + "|");
    }

    static void row(Object... cells) {
        System.out.println(Stream.of(cells)
                .map(cell -> cell instanceof Double value ? Sample.figure(value) : cell.toString())
                .collect(Collectors.joining(" | ", "| ", " |")));
    }
}
