package squash.launcher.sniffer.window;

import java.awt.Component;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import squash.launcher.sniffer.reading.Reading;

/** The packets, newest last. It follows the newest for as long as it is scrolled to the end. */
final class PacketTable extends JScrollPane {
    private final PacketRows rows;
    private final JTable table;

    PacketTable(PacketRows rows, Consumer<Reading> onSelect) {
        this.rows = rows;
        table = new JTable(rows);
        table.setName("packets");
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, new PacketCells());
        for (int column = 0; column < rows.getColumnCount(); column++) {
            String sample = PacketRows.COLUMNS.get(column).sample();
            Cells.fit(table, column, sample.isEmpty() ? "0".repeat(60) : sample);
        }
        table.getSelectionModel().addListSelectionListener(change -> {
            if (table.getSelectedRow() >= 0 && table.getSelectedRow() < rows.getRowCount()) {
                onSelect.accept(rows.at(table.getSelectedRow()));
            }
        });
        setViewportView(table);
    }

    void append(List<Reading> readings) {
        if (readings.isEmpty()) {
            return;
        }
        boolean follows = table.getVisibleRect().getMaxY() >= table.getHeight() - table.getRowHeight();
        rows.append(readings);
        if (follows) {
            scrollToEnd();
        }
    }

    void scrollToEnd() {
        validate();
        table.scrollRectToVisible(table.getCellRect(rows.getRowCount() - 1, 0, true));
    }

    private final class PacketCells extends Cells {
        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
            Reading reading = rows.at(row);
            setForeground(reading.isWrong() ? TROUBLE : reading.sender() == null ? FAINT : owner.getForeground());
            super.getTableCellRendererComponent(owner, value, selected, false, row, column);
            PacketRows.Column kind = PacketRows.COLUMNS.get(column);
            style(kind.isNumber(), kind.heading().equals("Sender") ? reading.sender() : null);
            return this;
        }
    }
}
