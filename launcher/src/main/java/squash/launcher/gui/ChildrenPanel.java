package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.ChildCommand;
import squash.launcher.gui.model.ChildProcess;

/**
 * The children, each with its state, its log and a way to stop it. Those that are running come first, and the newest
 * first among them. While there are none it takes no room.
 */
final class ChildrenPanel extends JPanel {
    private static final int MOST_ENDED = 20;

    /** Half a row shows that there are more. */
    private static final double ROWS_IN_SIGHT = 2.5;

    private static final int ROW_POINTS = 50;

    private final JPanel rows = Widgets.clear(new GridLayout(0, 1, 0, UIScale.scale(4)));
    private final JScrollPane pane = Widgets.scrolling(rows);
    private final List<Row> all = new ArrayList<>();

    ChildrenPanel() {
        super(new BorderLayout());
        add(pane);
        setVisible(false);
    }

    Row start(ChildCommand command) {
        all.stream()
                .filter(row -> !row.child.isAlive())
                .skip(MOST_ENDED)
                .toList()
                .forEach(this::drop);
        var row = new Row(command);
        all.add(0, row);
        rows.add(row);
        row.child.start(command.process());
        row.refresh();
        arrange();
        pane.getVerticalScrollBar().setValue(0);
        return row;
    }

    List<ChildProcess> running() {
        return all.stream().map(row -> row.child).filter(ChildProcess::isAlive).toList();
    }

    private void drop(Row row) {
        all.remove(row);
        rows.remove(row);
    }

    /** Rows move in place. One that was taken out would lose the focus, and that fires a button that is held down. */
    private void arrange() {
        all.sort(Comparator.comparing(row -> row.ended));
        for (int place = 0; place < all.size(); place++) {
            rows.setComponentZOrder(all.get(place), place);
        }
        int height = (int) (Math.min(all.size(), ROWS_IN_SIGHT) * (ROW_POINTS + 4)) - 4;
        pane.setPreferredSize(new Dimension(0, UIScale.scale(height)));
        setVisible(!all.isEmpty());
        rows.revalidate();
        revalidate();
        repaint();
    }

    /** One child. */
    final class Row extends JPanel {
        private final ChildProcess child;
        private final JLabel state = Widgets.line("quiet");
        private final JLabel news = Widgets.line("quiet");
        private final JButton open = Widgets.styled(new JButton("Open"), "accent");
        private final JButton stop = Widgets.button("Stop", this::stopOrDismiss);
        private String remark = "";
        private String whyEnded = "";
        private String product = "";
        private Runnable onEnd = () -> {};
        private boolean ended;
        private boolean isAPage;
        private @Nullable LogWindow log;

        private Row(ChildCommand command) {
            super(new BorderLayout());
            child = new ChildProcess(command, () -> SwingUtilities.invokeLater(this::refresh));
            var title = Widgets.across(10, Widgets.abridged(Widgets.label("", "strong"), command.title()), state, null);
            open.setVisible(false);
            var logButton = Widgets.named(Widgets.button("Log", this::openLog), "Log of " + command.title());
            var buttons = Widgets.row(4, open, logButton, stop);
            add(Widgets.padded(Widgets.across(12, null, Widgets.column(1, title, news), buttons), 0, 12));
            setPreferredSize(new Dimension(0, UIScale.scale(ROW_POINTS)));
        }

        /** It stays beside the title for as long as the child runs. */
        Row remarking(String text) {
            remark = text;
            refresh();
            return this;
        }

        boolean isRunning() {
            return child.state() == ChildProcess.State.RUNNING;
        }

        /** The sentence comes before what the child has produced. */
        void stopBecause(String sentence) {
            if (isRunning()) {
                whyEnded = sentence + " ";
                child.stop();
            }
        }

        void whenEnded(Runnable action) {
            onEnd = action;
            if (ended) {
                action.run();
            }
        }

        /** The child writes a file, which can be opened once it has ended. */
        void producing(String name, Runnable opener) {
            product = name;
            open.addActionListener(pressed -> opener.run());
            refresh();
        }

        /** Its output is what the user asked for, to be read from the top. */
        void openAsAPage() {
            isAPage = true;
            openLog();
        }

        void openLog() {
            if (log == null) {
                log = new LogWindow(ChildrenPanel.this, child.command().title(), !isAPage);
            }
            log.display(child.log());
            log.setVisible(true);
        }

        private void refresh() {
            ChildProcess.State now = child.state();
            boolean failed = now == ChildProcess.State.FAILED;
            boolean over = failed || now == ChildProcess.State.ENDED;
            Widgets.styled(this, over ? "card" : "card live");

            state.setText(now.name().toLowerCase(Locale.ROOT) + (over || remark.isEmpty() ? "" : " · " + remark));
            Widgets.styled(news, failed ? "trouble" : over ? "" : "quiet").setText(failed ? child.news() : news(over));
            stop.setText(over ? "Dismiss" : "Stop");
            Widgets.named(stop, stop.getText() + " " + child.command().title());
            open.setVisible(over && !failed && !product.isEmpty());
            if (log != null && log.isVisible()) {
                log.display(child.log());
            }
            if (over && !ended) {
                ended = true;
                arrange();
                onEnd.run();
            }
        }

        private String news(boolean over) {
            if (!product.isEmpty()) {
                return (over ? whyEnded + "Saved as " : "Saving as ") + product;
            }
            return isAPage && over ? "Log shows it again." : child.news();
        }

        private void stopOrDismiss() {
            if (ended) {
                drop(this);
                arrange();
            } else {
                child.stop();
            }
        }
    }
}
