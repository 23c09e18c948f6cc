package squash.launcher.sniffer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.JTable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.sniffer.analysis.TableRow;

class TrafficTableTest {
    @ParameterizedTest
    @ValueSource(ints = {200, 1200})
    void noCellIsCutShortInAWindowOfAnyWidth(int width) {
        List<String> cells = List.of("[fe80::4441:c4ff:fe8e:3e55]:5353", "531.20 Mbit/s");
        var pane = new TrafficTable("streams", List.of("SOURCE", "BIT RATE"));
        var table = (JTable) pane.getViewport().getView();

        pane.display(List.of(new TableRow(cells, null, false, List.of(1.0), List.of())));
        pane.setSize(width, 200);
        pane.doLayout();
        pane.getViewport().doLayout();
        table.doLayout();

        for (int column = 0; column < cells.size(); column++) {
            int needed = table.prepareRenderer(table.getCellRenderer(0, column), 0, column)
                    .getPreferredSize()
                    .width;
            assertThat(table.getColumnModel().getColumn(column).getWidth()).isGreaterThan(needed);
        }
        assertThat(table.getWidth()).isEqualTo(table.getColumnModel().getTotalColumnWidth());
        assertThat(pane.getHorizontalScrollBar().isVisible()).isEqualTo(width == 200);
    }
}
