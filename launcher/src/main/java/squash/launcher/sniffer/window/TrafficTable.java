package squash.launcher.sniffer.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableColumn;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.TableRow;
import squash.sim.game.Words;

/** Statistics, and for each row a chart of its packets in each second of the last two minutes. */
final class TrafficTable extends JScrollPane {
    private static final Color BARS = new Color(0x58A6FF);
    private static final int MIN_CHART_DIGITS = 20;

    private final List<String> headings;
    private final IntPredicate isNumber;
    private final int chart;
    private final DefaultTableModel model = new DefaultTableModel();
    private final JTable table;
    private List<TableRow> rows = List.of();
    private int marked = -1;

    TrafficTable(String name, List<String> headings) {
        this.headings = headings;
        isNumber = Statistics.isNumber(headings);
        chart = headings.size();
        headings.forEach(heading -> model.addColumn(Words.capital(heading.toLowerCase(Locale.ROOT))));
        model.addColumn("Packets a second, last 2 minutes");
        table = new JTable(model) {
            @Override
            public boolean getScrollableTracksViewportWidth() {
                return getMinimumSize().width <= getParent().getWidth();
            }

            @Override
            public Dimension getPreferredSize() {
                return getMinimumSize();
            }
        };
        table.setName(name);
        table.setRowSelectionAllowed(false);
        table.setDefaultEditor(Object.class, null);
        table.setFillsViewportHeight(true);
        table.setRowHeight(table.getRowHeight() * 5 / 4);
        table.getTableHeader().setReorderingAllowed(false);
        table.setDefaultRenderer(Object.class, new RowCells());
        for (int column = 0; column < chart; column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(0);
            widen(column, model.getColumnName(column));
        }
        widen(chart, "0".repeat(MIN_CHART_DIGITS));
        table.getColumnModel().getColumn(chart).setPreferredWidth(Short.MAX_VALUE);
        setViewportView(table);
    }

    void display(List<TableRow> latest) {
        rows = latest;
        model.setRowCount(0);
        for (TableRow row : rows) {
            var cells = new ArrayList<>(row.cells());
            cells.add("peak " + Math.round(Collections.max(row.history())));
            model.addRow(cells.toArray());
            for (int column = 0; column < chart; column++) {
                widen(column, row.cells().get(column) + (column == 0 && row.sender() != null ? "00" : ""));
            }
        }
    }

    /** Tells of each row that the mouse or an arrow key chooses. */
    void onSelect(IntConsumer chosen) {
        table.getSelectionModel().addListSelectionListener(change -> {
            int row = table.getSelectedRow();
            if (row >= 0 && row != marked) {
                marked = row;
                chosen.accept(row);
                table.repaint();
            }
        });
    }

    /** Shows this row as chosen, or with -1 none. */
    void mark(int row) {
        marked = row;
        if (row >= 0) {
            table.setRowSelectionInterval(row, row);
        }
    }

    /** No figure is ever cut short. The chart has the room that is left, and with too little the table scrolls. */
    private void widen(int column, String text) {
        int width = table.getFontMetrics(table.getFont()).stringWidth(text + "00");
        TableColumn cells = table.getColumnModel().getColumn(column);
        cells.setMinWidth(Math.max(cells.getMinWidth(), width));
    }

    private final class RowCells extends PlainCell {
        private List<Double> bars = List.of();

        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
            TableRow sender = rows.get(row);
            boolean bad = column == headings.indexOf("LOSS") && sender.isLossy();
            setForeground(bad ? TROUBLE : column == chart ? FAINT : owner.getForeground());
            super.getTableCellRendererComponent(owner, value, row == marked, false, row, column);
            style(isNumber.test(column) || column == chart, column == 0 ? sender.sender() : null);
            setToolTipText(
                    sender.sentences().isEmpty()
                            ? null
                            : sender.sentences().get(sender.sentences().size() - 1));
            bars = column == chart ? sender.history() : List.of();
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
