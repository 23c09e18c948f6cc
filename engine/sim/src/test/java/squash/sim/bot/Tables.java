package squash.sim.bot;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the rows of a Markdown table. */
final class Tables {
    private Tables() {}

    static void head(Object... titles) {
        row(titles);
        System.out.println("|---".repeat(titles.length) + "|");
    }

    static void row(Object... cells) {
        System.out.println(Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String percent(double share) {
        return decimal(100 * share) + "%";
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
