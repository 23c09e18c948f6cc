package squash.launcher.tournament;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.SwingTheme;
import squash.launcher.invite.InvitationPanel;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;
import squash.view.feed.InviteControls;

/** The board's window. F11 or a double click gives it the whole screen. */
final class BoardWindow extends JFrame implements AutoCloseable {
    private final BoardPanel board = new BoardPanel();
    private final JPanel footer = new JPanel(new FlowLayout(FlowLayout.CENTER, 0, 14));
    private final JButton button = new JButton("Start now");

    private @Nullable InvitationPanel invitation;

    private BoardWindow(@Nullable Runnable start, Runnable onClose) {
        super(start == null ? "LAN Squash board" : "LAN Squash tournament");
        add(board);
        if (start != null) {
            button.putClientProperty("FlatLaf.styleClass", "prominent");
            button.setToolTipText("With those who have entered, who must be at least " + TournamentSetup.MIN_PLAYERS);
            button.setEnabled(false);
            button.addActionListener(pressed -> start.run());
            footer.setBackground(BoardPen.BACKGROUND);
            footer.add(button);
            add(footer, BorderLayout.SOUTH);
            getRootPane().setDefaultButton(button);
        }
        SwingTheme.onKey(this, "F11", () -> fillTheScreen(!fillsTheScreen()));
        SwingTheme.onKey(this, "ESCAPE", () -> fillTheScreen(false));
        board.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                if (click.getClickCount() == 2) {
                    fillTheScreen(!fillsTheScreen());
                }
            }
        });
        SwingTheme.dress(this, onClose);
        pack();
        setLocationRelativeTo(null);
        setVisible(true);
    }

    /**
     * With {@code start} it is an organiser's, and has a button for that until the tournament has started. Any thread
     * may open it, have it display and close it.
     */
    static BoardWindow open(@Nullable Runnable start, Runnable onClose) {
        return SwingTheme.call(() -> new BoardWindow(start, onClose));
    }

    /** Gives it the controls of an invitation to phones. */
    void offer(InviteControls controls) {
        SwingUtilities.invokeLater(() -> {
            invitation = new InvitationPanel(this, controls);
            validate();
        });
    }

    void display(BoardWatcher.Overview overview) {
        Optional<Tournament> open = Optional.ofNullable(overview.progress())
                .map(TournamentProgress::tournament)
                .filter(cup -> !cup.started());
        SwingUtilities.invokeLater(() -> {
            button.setEnabled(open.filter(cup -> cup.entrants().size() >= TournamentSetup.MIN_PLAYERS)
                    .isPresent());
            footer.setVisible(open.isPresent());
            board.show(overview);
            if (invitation != null && overview.progress() != null) {
                invitation.follow(open.isPresent());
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
