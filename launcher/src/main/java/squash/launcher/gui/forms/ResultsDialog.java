package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JProgressBar;
import squash.launcher.results.OpponentRecord;
import squash.launcher.results.ResultsFile;
import squash.sim.game.Words;

/** One player's record against each opponent and level. */
public final class ResultsDialog {
    private static final int ROWS_IN_SIGHT = 8;
    private static final int ROW_POINTS = 28;
    private static final int WIDTH_POINTS = 560;

    private ResultsDialog() {}

    /** Reads the file, shows the record of the player with this name, and returns when the user has closed it. */
    public static void show(Window owner, ResultsFile file, String player) {
        var complaints = new ArrayList<String>();
        var dialog = new ModalDialog(owner, "Your results");
        JComponent content;
        try {
            content = pageOf(file.records(complaints::add), player);
        } catch (IOException failure) {
            content = Widgets.paragraph(Words.capital(String.valueOf(failure.getMessage())), "trouble", WIDTH_POINTS);
        }
        JComponent foot = complaints.isEmpty()
                ? Widgets.paragraph("For a spreadsheet: " + file.path(), "quiet", WIDTH_POINTS)
                : Widgets.paragraph(
                        Words.capital(complaints.get(0))
                                + (complaints.size() > 1 ? " `squash results` names more." : ""),
                        "trouble",
                        WIDTH_POINTS);
        dialog.fill(Widgets.down(10, null, content, foot), WIDTH_POINTS, "Close");
        dialog.ask();
    }

    /** In a file that names no player, every row is the user's. */
    private static JComponent pageOf(List<OpponentRecord> all, String player) {
        List<String> others = OpponentRecord.playersOf(
                all.stream().filter(record -> !record.isOf(player)).toList());
        boolean nameless = all.stream().allMatch(record -> record.player().isEmpty());
        List<OpponentRecord> own =
                all.stream().filter(record -> nameless || record.isOf(player)).toList();
        var hint = Widgets.line("quiet");
        hint.setText("For another player's, type their name in the launcher: " + String.join(", ", others));
        return Widgets.down(
                6,
                Widgets.label(player, "heading"),
                own.isEmpty() ? Widgets.label("None yet. Each match that you finish is added.") : table(own),
                others.isEmpty() ? null : hint);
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
