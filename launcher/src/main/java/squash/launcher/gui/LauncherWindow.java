package squash.launcher.gui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import squash.launcher.console.Defaults;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.dialogs.Questions;
import squash.launcher.gui.model.Child;
import squash.launcher.gui.model.ChildCommand;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.LauncherContext;
import squash.launcher.gui.model.Tournaments;
import squash.launcher.gui.widgets.Fields;
import squash.launcher.gui.widgets.Widgets;
import squash.net.protocol.discovery.NewerCourt;
import squash.net.protocol.discovery.TournamentListing;
import squash.sim.text.Words;

/**
 * The launcher's window. On top is who you are. Below it, on the left, what is running and the courts; and on the right
 * the large choices, or the roles in their place.
 */
final class LauncherWindow extends JFrame {
    /** What 1920 x 1080 at 200% leaves, with a title bar and a task bar. */
    private static final Dimension POINTS = new Dimension(940, 464);

    private static final Dimension LEAST_POINTS = new Dimension(600, 380);

    /** In a tile that is narrower than this, and higher than it is wide, the choices go below the courts. */
    private static final int NARROW_POINTS = 820;

    private final Choices choices;
    private final StartedPanel started = new StartedPanel();
    private final Tournaments tournaments = new Tournaments();
    private final CourtsPanel courtsPanel;
    private final ChoicesPanel choicesPanel;
    private final RolePanel rolePanel;
    private final JPanel body;
    private final JPanel side = Widgets.clear(new BorderLayout());

    /** {@code quit} is run when the user has closed it. */
    LauncherWindow(LauncherContext surroundings, Runnable quit) {
        super("LAN Squash launcher");
        choices = surroundings.orders().choices();
        Courts courts = surroundings.courts();
        var starter = new Starter(this, surroundings, tournaments, started, this::complain);
        courtsPanel = new CourtsPanel(surroundings, starter);
        choicesPanel = new ChoicesPanel(surroundings, starter, () -> showRoles(true));
        rolePanel = new RolePanel(surroundings.orders(), courts, starter::role, () -> showRoles(false));
        side.add(choicesPanel);
        body = Widgets.across(18, null, Widgets.down(8, started, courtsPanel, null), side);
        add(Widgets.padded(Widgets.down(10, header(), body, null), 12, 16));
        setIconImages(SwingTheme.icons());
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        Runnable close = () -> {
            if (mayClose()) {
                quit.run();
            }
        };
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent closing) {
                close.run();
            }
        });
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent resized) {
                boolean narrow = getWidth() < UIScale.scale(NARROW_POINTS) && getHeight() > getWidth();
                var layout = (BorderLayout) body.getLayout();
                layout.removeLayoutComponent(side);
                layout.addLayoutComponent(side, narrow ? BorderLayout.SOUTH : BorderLayout.EAST);
                body.revalidate();
            }
        });
        Widgets.onKey(getRootPane(), "control Q", JPanel.WHEN_IN_FOCUSED_WINDOW, close);
    }

    void open() {
        getRootPane().setPreferredSize(UIScale.scale(POINTS));
        pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension least = UIScale.scale(LEAST_POINTS);
        setMinimumSize(new Dimension(Math.min(least.width, screen.width), Math.min(least.height, screen.height)));
        setSize(Math.min(getWidth(), screen.width), Math.min(getHeight(), screen.height));
        setLocationRelativeTo(null);
        choicesPanel.focusOnPlay();
        setVisible(true);
    }

    void listNewer(List<NewerCourt> heard) {
        courtsPanel.listNewer(heard);
    }

    void listTournaments(List<TournamentListing> heard) {
        tournaments.update(heard);
        courtsPanel.listTournaments(heard);
    }

    /** An empty line takes the last one away. */
    void complain(String line) {
        courtsPanel.complain(Words.capital(line));
    }

    List<Child> running() {
        return started.running();
    }

    /** Asks first if a game is on. */
    private boolean mayClose() {
        List<ChildCommand> running = running().stream().map(Child::order).toList();
        return running.stream().noneMatch(order -> order.kind().isWorthAsking())
                || Questions.stopAndClose(
                        this, running.stream().map(ChildCommand::title).toList());
    }

    private void showRoles(boolean roles) {
        side.removeAll();
        side.add(roles ? rolePanel : choicesPanel);
        // The panel that was out of the window has missed any change of theme.
        SwingUtilities.updateComponentTreeUI(side);
        courtsPanel.setChoosing(roles);
        if (roles) {
            rolePanel.transferFocus();
        } else {
            choicesPanel.focusOnPlay();
        }
        body.revalidate();
        body.repaint();
    }

    private JPanel header() {
        var fields = new Fields(choices);
        var name = fields.text(Choices.NAME);
        name.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Defaults.playerName());
        var colour = Widgets.named(fields.colour(Choices.COLOUR), "Your colour");
        var dark = new JCheckBox("Dark", choices.get(SwingTheme.DARK));
        dark.addActionListener(ticked -> {
            choices.set(SwingTheme.DARK, dark.isSelected());
            SwingTheme.switchTo(dark.isSelected());
        });
        name.setMinimumSize(UIScale.scale(new Dimension(110, 24)));
        var you = Widgets.row(8, Widgets.caption("Your &name", name), name, colour);
        return Widgets.across(24, Widgets.label("LAN Squash", "title"), you, dark);
    }
}
