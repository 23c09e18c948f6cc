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
    private static final double BAD_LOSS_OF_A_SENDER = 0.05;
    private static final double BAD_LOSS_OF_A_STREAM = 0.01;

    public static TableRow of(SenderRow row) {
        boolean isLossy = row.delivery().loss() >= BAD_LOSS_OF_A_SENDER;
        return new TableRow(row.cells(), row.sender(), isLossy, row.volume().history(), List.of());
    }

    public static TableRow of(StreamRow row) {
        boolean isLossy = row.delivery() != null && row.delivery().loss() >= BAD_LOSS_OF_A_STREAM;
        return new TableRow(row.cells(), null, isLossy, row.volume().history(), row.sentences());
    }
}
