package squash.launcher.sniffer.window;

import javax.swing.JTabbedPane;
import squash.net.sniffer.analysis.SenderRow;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.TableRow;
import squash.net.sniffer.streams.StreamRow;

/** The game's senders on one tab, and other programs' streams on another. */
final class StatisticsTabs extends JTabbedPane {
    private final TrafficTable senders = new TrafficTable("senders", SenderRow.HEADINGS);
    private final TrafficTable streams = new TrafficTable("streams", StreamRow.HEADINGS);
    private boolean hasChosen;

    StatisticsTabs() {
        addTab("Senders", senders);
        addTab("Streams", streams);
    }

    void display(Statistics statistics) {
        senders.display(statistics.senders().stream().map(TableRow::of).toList());
        streams.display(statistics.streams().stream().map(TableRow::of).toList());
        setTitleAt(0, "Game senders (" + statistics.senders().size() + ")");
        setTitleAt(1, "Other streams (" + statistics.streams().size() + ")");
        if (!hasChosen && statistics.senders().size() + statistics.streams().size() > 0) {
            hasChosen = true;
            setSelectedComponent(statistics.senders().isEmpty() ? streams : senders);
        }
    }
}
