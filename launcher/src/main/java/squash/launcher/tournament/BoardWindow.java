package squash.launcher.tournament;

import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Screen;
import squash.launcher.console.SwingTheme;
import squash.launcher.console.Terminal;
import squash.launcher.seats.InvitationPanel;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.view.feed.InviteControls;
import squash.view.settings.Settings;

/** The board's window. F11 or a double click gives it the whole screen. */
final class BoardWindow extends JFrame implements AutoCloseable {
    private final BoardPanel board = new BoardPanel();
    private final @Nullable OrganiserBar bar;

    private @Nullable InvitationPanel invitation;

    private BoardWindow(@Nullable Organiser organiser, Runnable onClose) {
        super(organiser == null ? "LAN Squash board" : "LAN Squash tournament");
        add(board);
        bar = organiser == null ? null : new OrganiserBar(organiser);
        if (bar != null) {
            add(bar, BorderLayout.SOUTH);
        }
        SwingTheme.onKey(this, "F11", () -> fillTheScreen(!fillsTheScreen()));
        SwingTheme.onKey(this, "ESCAPE", () -> fillTheScreen(false));
        board.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                Optional<BoardPen.Spot> spot = board.spotAt(click.getPoint());
                if (bar != null && spot.isPresent()) {
                    bar.menuFor(spot.get()).show(board, click.getX(), click.getY());
                } else if (click.getClickCount() == 2) {
                    fillTheScreen(!fillsTheScreen());
                }
            }
        });
        SwingTheme.dress(this, onClose);
        pack();
        setLocationRelativeTo(null);
        setVisible(true);
    }

    /** Before it opens. With no display, the command fails and offers this way out. */
    static void prepare(String wayOut, Terminal terminal) {
        Screen.require(wayOut);
        SwingTheme.install(Settings.load(terminal::note), terminal::note);
    }

    /** An organiser's takes orders. Any thread may open it, have it display and close it. */
    static BoardWindow open(@Nullable Organiser organiser, Runnable onClose) {
        return SwingTheme.call(() -> new BoardWindow(organiser, onClose));
    }

    /** Gives it the controls of an invitation to phones. */
    void offer(InviteControls controls) {
        SwingUtilities.invokeLater(() -> {
            invitation = new InvitationPanel(this, controls);
            validate();
        });
    }

    void display(BoardWatcher.Overview overview) {
        TournamentProgress progress = overview.progress();
        SwingUtilities.invokeLater(() -> {
            if (bar != null && progress != null) {
                bar.follow(progress.draw());
            }
            board.show(overview);
            if (invitation != null && progress != null) {
                invitation.follow(!progress.tournament().started());
            }
        });
    }

    @Override
    public void close() {
        SwingUtilities.invokeLater(this::dispose);
    }

    private boolean fillsTheScreen() {
        return equals(getGraphicsConfiguration().getDevice().getFullScreenWindow());
    }

    private void fillTheScreen(boolean wanted) {
        getGraphicsConfiguration().getDevice().setFullScreenWindow(wanted ? this : null);
    }
}
