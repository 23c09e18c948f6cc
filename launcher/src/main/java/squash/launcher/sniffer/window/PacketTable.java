package squash.launcher.sniffer.window;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import squash.net.sniffer.analysis.Dissection;

/** The packets, newest last. It follows the newest for as long as it is scrolled to the end. */
final class PacketTable extends JScrollPane {
    private final PacketRows rows;
    private final JTable table;

    PacketTable(PacketRows rows, Consumer<Optional<Dissection>> onSelect) {
        this.rows = rows;
        table = new JTable(rows);
        table.setName("packets");
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, new PacketCells());
        for (int column = 0; column < rows.getColumnCount(); column++) {
            String sample = PacketRows.COLUMNS.get(column).sample();
            PlainCell.fit(table, column, sample.isEmpty() ? "0".repeat(60) : sample);
        }
        table.getSelectionModel().addListSelectionListener(change -> {
            int row = table.getSelectedRow();
            onSelect.accept(row >= 0 && row < rows.getRowCount() ? Optional.of(rows.at(row)) : Optional.empty());
        });
        setViewportView(table);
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
