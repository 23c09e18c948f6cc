package squash.launcher.sniffer.window;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.analysis.Dissection;

/** The packets, newest last. It follows the newest for as long as it is scrolled to the end. */
final class PacketTable extends JScrollPane {
    final PacketRows rows = new PacketRows();
    private final JTable table = new JTable(rows);

    PacketTable() {
        table.setName("packets");
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, new PacketCells());
        for (int column = 0; column < rows.getColumnCount(); column++) {
            String sample = PacketRows.COLUMNS.get(column).sample();
            PlainCell.fit(table, column, sample.isEmpty() ? "0".repeat(60) : sample);
        }
        setViewportView(table);
    }

    void onSelect(Runnable action) {
        table.getSelectionModel().addListSelectionListener(change -> {
            if (!change.getValueIsAdjusting()) {
                action.run();
            }
        });
    }

    /** The first, if there are several. */
    @Nullable
    Dissection selected() {
        int row = table.getSelectedRow();
        return row >= 0 && row < rows.getRowCount() ? rows.at(row) : null;
    }

    /** Instead of the table's own copying, which takes the row's cells alone. */
    void onCopy(Runnable copy) {
        table.registerKeyboardAction(key -> copy.run(), ActionBar.shortcut(KeyEvent.VK_C), WHEN_FOCUSED);
    }

    void append(List<Dissection> packets) {
        if (packets.isEmpty()) {
            return;
        }
        boolean follows = table.getVisibleRect().getMaxY() >= table.getHeight() - table.getRowHeight();
        rows.append(packets);
        if (follows) {
            scrollToEnd();
        }
    }

    /** Selects such packets, scrolls to the first, and returns how many there are. */
    int select(Predicate<Dissection> wanted) {
        int[] found = IntStream.range(0, rows.getRowCount())
                .filter(row -> wanted.test(rows.at(row)))
                .toArray();
        ListSelectionModel selection = table.getSelectionModel();
        selection.setValueIsAdjusting(true);
        selection.clearSelection();
        IntStream.of(found).forEach(row -> selection.addSelectionInterval(row, row));
        selection.setValueIsAdjusting(false);
        if (found.length > 0) {
            // From below, so that it ends up at the top.
            scrollToEnd();
            table.scrollRectToVisible(table.getCellRect(found[0], 0, true));
        }
        return found.length;
    }

    void scrollToEnd() {
        validate();
        table.scrollRectToVisible(table.getCellRect(rows.getRowCount() - 1, 0, true));
    }

    private final class PacketCells extends PlainCell {
        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
            Dissection packet = rows.at(row);
            boolean isFaint = packet.sender() == null && packet.foreign() == null;
            setForeground(packet.isWrong() ? TROUBLE : isFaint ? FAINT : owner.getForeground());
            super.getTableCellRendererComponent(owner, value, selected, false, row, column);
            PacketRows.Column kind = PacketRows.COLUMNS.get(column);
            style(kind.isNumber(), kind.heading().equals("Sender") ? packet.sender() : null);
            return this;
        }
    }
}
