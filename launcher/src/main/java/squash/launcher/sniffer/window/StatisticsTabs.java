package squash.launcher.sniffer.window;

import java.awt.Dimension;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.analysis.SenderRow;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.TableRow;
import squash.net.sniffer.streams.FlowKey;
import squash.net.sniffer.streams.StreamRow;

/** The game's senders on one tab, and other programs' streams on another. */
final class StatisticsTabs extends JTabbedPane {
    private final TrafficTable senders = new TrafficTable("senders", SenderRow.HEADINGS);
    private final TrafficTable streams = new TrafficTable("streams", StreamRow.HEADINGS);
    private final StreamPlots plots;
    private final JSplitPane streamsAndPlots;
    private List<StreamRow> rows = List.of();
    private @Nullable FlowKey plotted;
    private boolean hasChosen;

    StatisticsTabs(StreamPlots plots) {
        this.plots = plots;
        streams.setPreferredSize(new Dimension(0, 110));
        streamsAndPlots = new JSplitPane(JSplitPane.VERTICAL_SPLIT, streams, plots);
        streamsAndPlots.setResizeWeight(0.4);
        streams.onSelect(row -> {
            plotted = rows.get(row).key();
            plots.display(rows.get(row));
        });
        addTab("Senders", senders);
        addTab("Streams", streamsAndPlots);
    }

    void display(Statistics statistics) {
        senders.display(statistics.senders().stream().map(TableRow::of).toList());
        streams.display(statistics.streams().stream().map(TableRow::of).toList());
        rows = statistics.streams();
        plot();
        setTitleAt(0, "Game senders (" + statistics.senders().size() + ")");
        setTitleAt(1, "Other streams (" + statistics.streams().size() + ")");
        if (!hasChosen && statistics.senders().size() + statistics.streams().size() > 0) {
            hasChosen = true;
            setSelectedComponent(statistics.senders().isEmpty() ? streamsAndPlots : senders);
        }
    }

    /** The stream that was clicked, wherever its row now is; until then, the first that is numbered. */
    private void plot() {
        Optional<StreamRow> row = rows.stream()
                .filter(one -> one.key().equals(plotted))
                .findFirst()
                .or(() -> rows.stream().min(Comparator.comparing(one -> one.delivery() == null)));
        plots.display(row.orElse(null));
        streams.mark(row.map(rows::indexOf).orElse(-1));
    }
}
