package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The children, newest first, each with its state, its log and a way to stop it. */
final class StartedPanel extends JScrollPane {
    private static final int MOST_ENDED = 20;

    private final JPanel rows = Widgets.clear(new GridLayout(0, 1));
    private final JLabel nothing = Widgets.padded(
            Widgets.label("What you start appears here, with its log and a Stop button.", "quiet"), 12, 12);
    private final List<Row> all = new ArrayList<>();

    StartedPanel() {
        var content = new JPanel(new BorderLayout()) {
            /** No wider than the view, so that a long line is cut short and the buttons stay in sight. */
            @Override
            public Dimension getPreferredSize() {
                return new Dimension(0, super.getPreferredSize().height);
            }
        };
        content.add(rows, BorderLayout.NORTH);
        rows.add(nothing);
        setViewportView(content);
        getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        setPreferredSize(UIScale.scale(new Dimension(0, 104)));
    }

    /** {@code remark} stays beside the title for as long as the child runs. */
    void start(Order order, String remark, boolean openLog) {
        all.stream()
                .filter(row -> !row.child.isAlive())
                .skip(MOST_ENDED)
                .toList()
                .forEach(this::dismiss);
        var row = new Row(order, remark);
        all.add(0, row);
        rows.remove(nothing);
        rows.add(row, 0);
        row.child.start(order.process());
        row.refresh();
        if (openLog) {
            row.openLog();
        }
        getVerticalScrollBar().setValue(0);
        revalidate();
    }

    List<Child> running() {
        return all.stream().map(row -> row.child).filter(Child::isAlive).toList();
    }

    private void dismiss(Row row) {
        all.remove(row);
        rows.remove(row);
        if (all.isEmpty()) {
            rows.add(nothing);
        }
        rows.revalidate();
        repaint();
    }

    private final class Row extends JPanel {
        private final Child child;
        private final String remark;
        private final JLabel state = Widgets.label("", "quiet");
        private final JLabel news = Widgets.label("");
        private final JButton stop = Widgets.button("Stop", this::stopOrDismiss);
        private @Nullable LogWindow log;

        Row(Order order, String remark) {
            super(new BorderLayout());
            this.remark = remark;
            child = new Child(order, () -> SwingUtilities.invokeLater(this::refresh));
            var title = Widgets.row(10, Widgets.label(order.title(), "strong"), state);
            var buttons = Widgets.row(6, Widgets.button("Log", this::openLog), stop);
            add(Widgets.padded(Widgets.across(12, null, Widgets.column(1, title, news), buttons), 6, 12));
        }

        private void refresh() {
            Child.State now = child.state();
            boolean failed = now == Child.State.FAILED;
            state.setText(
                    now.name().toLowerCase(Locale.ROOT) + (child.isAlive() && !remark.isEmpty() ? " · " + remark : ""));
            Widgets.styled(news, failed ? "trouble" : "quiet").setText(child.news());
            stop.setText(child.isAlive() ? "Stop" : "Dismiss");
            if (log != null && log.isVisible()) {
                log.display(child.log());
            }
        }

        private void stopOrDismiss() {
            if (child.isAlive()) {
                child.stop();
            } else {
                dismiss(this);
            }
        }

        private void openLog() {
            if (log == null) {
                log = new LogWindow(StartedPanel.this, child.order().title());
            }
            log.display(child.log());
            log.setVisible(true);
        }
    }
}
