package squash.launcher.tournament;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.SwingTheme;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.tournament.TournamentSetup;

/** The board's window. F11 or a double click gives it the whole screen. Any thread may call it. */
public final class BoardWindow implements AutoCloseable {
    private final CompletableFuture<Parts> parts;

    private record Parts(JFrame frame, BoardPanel sheet, JPanel footer, JButton start) {}

    /** With {@code start} it is an organiser's, and has a button for that until the tournament has started. */
    public BoardWindow(@Nullable Runnable start, Runnable onClose) {
        parts = CompletableFuture.supplyAsync(() -> open(start, onClose), SwingUtilities::invokeLater);
        parts.join();
    }

    public void show(BoardWatcher.Overview overview) {
        SwingUtilities.invokeLater(() -> {
            Parts shown = parts.join();
            TournamentProgress progress = overview.progress();
            boolean isOpen = progress != null && !progress.tournament().started();
            shown.start()
                    .setEnabled(isOpen
                            && progress != null
                            && progress.tournament().entrants().size() >= TournamentSetup.MIN_PLAYERS);
            shown.footer().setVisible(isOpen);
            shown.sheet().show(overview);
        });
    }

    @Override
    public void close() {
        SwingUtilities.invokeLater(parts.join().frame()::dispose);
    }

    private static Parts open(@Nullable Runnable start, Runnable onClose) {
        var frame = new JFrame(start == null ? "LAN Squash board" : "LAN Squash tournament");
        var sheet = new BoardPanel();
        var button = new JButton("Start now");
        var footer = new JPanel(new FlowLayout(FlowLayout.CENTER, 0, 14));
        button.putClientProperty("FlatLaf.styleClass", "prominent");
        button.setToolTipText("With those who have entered, who must be at least " + TournamentSetup.MIN_PLAYERS);
        button.setEnabled(false);
        footer.setBackground(Pen.BACKGROUND);
        footer.add(button);
        frame.add(sheet);
        if (start != null) {
            button.addActionListener(pressed -> start.run());
            frame.add(footer, BorderLayout.SOUTH);
            frame.getRootPane().setDefaultButton(button);
        }
        bind(frame, "F11", () -> fillTheScreen(frame, !fillsTheScreen(frame)));
        bind(frame, "ESCAPE", () -> fillTheScreen(frame, false));
        sheet.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                if (click.getClickCount() == 2) {
                    fillTheScreen(frame, !fillsTheScreen(frame));
                }
            }
        });
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent closing) {
                onClose.run();
            }
        });
        frame.setIconImages(SwingTheme.icons());
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        return new Parts(frame, sheet, footer, button);
    }

    private static void bind(JFrame frame, String key, Runnable action) {
        frame.getRootPane()
                .registerKeyboardAction(
                        pressed -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private static boolean fillsTheScreen(JFrame frame) {
        return frame.equals(frame.getGraphicsConfiguration().getDevice().getFullScreenWindow());
    }

    private static void fillTheScreen(JFrame frame, boolean wanted) {
        frame.getGraphicsConfiguration().getDevice().setFullScreenWindow(wanted ? frame : null);
    }
}
