package squash.net.sniffer.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.streams.StreamRow;

/**
 * A row of either table of statistics, as the terminal and the window show it.
 *
 * @param sender null for another program's stream
 * @param sentences what the cells have no room for
 */
public record TableRow(
        List<String> cells, @Nullable Identity sender, boolean isLossy, List<Double> history, List<String> sentences) {
    public static TableRow of(SenderRow row) {
        return new TableRow(
                row.cells(), row.sender(), row.isLossy(), row.volume().history(), List.of());
    }

    public static TableRow of(StreamRow row) {
        return new TableRow(row.cells(), null, row.isLossy(), row.volume().history(), row.sentences());
    }
}
