package squash.launcher.sniffer.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import squash.launcher.sniffer.reading.SenderRow;

/** Each sender's statistics, and a chart of its packets in each second of the last two minutes. */
final class SenderTable extends JScrollPane {
    private static final int CHART = SenderRow.HEADINGS.size();
    private static final Color BARS = new Color(0x58A6FF);
    private static final List<String> SAMPLES = List.of(
            "somebody (magenta) --",
            "Centre Court",
            "192.168.100.100:50000",
            "0000000",
            "0000.0",
            "0000000",
            "00.0%",
            "0000",
            "000000",
            "00.00 ms",
            "000.0 s",
            "wants copies",
            "0".repeat(44));

    private List<SenderRow> rows = List.of();
    private final Model model = new Model();

    SenderTable() {
        var table = new JTable(model);
        table.setName("senders");
        table.setRowSelectionAllowed(false);
        table.setFillsViewportHeight(true);
        table.setRowHeight(table.getRowHeight() * 5 / 4);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, new SenderCells());
        for (int column = 0; column <= CHART; column++) {
            Cells.fit(table, column, SAMPLES.get(column));
        }
        setViewportView(table);
    }

    void display(List<SenderRow> latest) {
        rows = latest;
        model.fireTableDataChanged();
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return CHART + 1;
        }

        @Override
        public String getColumnName(int column) {
            String heading = column == CHART ? "Packets a second, last 2 minutes" : SenderRow.HEADINGS.get(column);
            return heading.charAt(0) + heading.substring(1).toLowerCase(Locale.ROOT);
        }

        @Override
        public Object getValueAt(int row, int column) {
            return column == CHART
                    ? "peak " + Math.round(Collections.max(rows.get(row).history()))
                    : rows.get(row).cells().get(column);
        }
    }

    private final class SenderCells extends Cells {
        private List<Double> bars = List.of();

        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
            SenderRow sender = rows.get(row);
            boolean bad = column == SenderRow.HEADINGS.indexOf("LOSS") && sender.isLossy();
            setForeground(bad ? TROUBLE : column == CHART ? FAINT : owner.getForeground());
            super.getTableCellRendererComponent(owner, value, false, false, row, column);
            style(SenderRow.isNumber(column) || column == CHART, column == 0 ? sender.sender() : null);
            bars = column == CHART ? sender.history() : List.of();
            return this;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            double peak = bars.stream().reduce(1.0, Math::max);
            int width = getWidth() - getFontMetrics(getFont()).stringWidth("peak 00000");
            graphics.setColor(BARS);
            for (int second = 0; second < bars.size(); second++) {
                int left = second * width / bars.size();
                int height = (int) Math.ceil(bars.get(second) / peak * (getHeight() - 4));
                graphics.fillRect(left, getHeight() - 2 - height, (second + 1) * width / bars.size() - left, height);
            }
        }
    }
}
