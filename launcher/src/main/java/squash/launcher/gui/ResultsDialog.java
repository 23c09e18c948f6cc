package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JProgressBar;
import squash.launcher.gui.widgets.Widgets;
import squash.launcher.results.OpponentRecord;
import squash.launcher.results.ResultsFile;
import squash.sim.text.Words;

/** The user's record against each opponent and level. */
final class ResultsDialog {
    private static final int ROWS_IN_SIGHT = 8;
    private static final int ROW_POINTS = 28;

    private ResultsDialog() {}

    /** Reads the file, and returns when the user has closed it. */
    static void show(Window owner, ResultsFile file) {
        var complaints = new ArrayList<String>();
        List<OpponentRecord> record = List.of();
        try {
            record = file.records(complaints::add);
        } catch (IOException failure) {
            complaints.add(String.valueOf(failure.getMessage()));
        }
        var dialog = new ModalDialog(owner, "Your results");
        var where = Widgets.line(complaints.isEmpty() ? "quiet" : "trouble");
        where.setText(Words.capital(complaints.isEmpty() ? "for a spreadsheet: " + file.path() : complaints.get(0)));
        where.setToolTipText(" " + where.getText());
        JComponent content =
                record.isEmpty() ? Widgets.label("None yet. Each match that you finish is added.") : table(record);
        dialog.getRootPane().setDefaultButton(dialog.fill(Widgets.down(10, null, content, where), 560, "Close"));
        dialog.ask();
    }

    private static JComponent table(List<OpponentRecord> record) {
        var rows = Widgets.clear(new GridLayout(0, 1));
        for (OpponentRecord standing : record) {
            var share = new JProgressBar(0, standing.played());
            share.setValue(standing.won());
            var score = Widgets.evenly(
                    0,
                    Widgets.label("won " + standing.won() + ", lost " + standing.lost()),
                    Widgets.padded(Widgets.column(0, share), 0, 6));
            var row = Widgets.evenly(0, Widgets.label(standing.label(), "strong"), score);
            row.setPreferredSize(new Dimension(0, UIScale.scale(ROW_POINTS)));
            rows.add(row);
        }
        var pane = Widgets.scrolling(rows);
        pane.setPreferredSize(new Dimension(0, Math.min(record.size(), ROWS_IN_SIGHT) * UIScale.scale(ROW_POINTS)));
        return pane;
    }
}
