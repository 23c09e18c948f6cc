package squash.launcher.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Defaults;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.forms.Fields;
import squash.launcher.gui.forms.LookDialog;
import squash.launcher.gui.forms.ModalDialog;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.ChildCommand;
import squash.launcher.gui.model.ChildCommands;
import squash.launcher.gui.model.ChildProcess;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.LobbySearch;
import squash.sim.court.Names;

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

    private static final int MOST_NAMED = 8;

    private final ChildrenPanel started = new ChildrenPanel();

    private final CourtsPanel courtsPanel;
    private final HomePanel homePanel;
    private final Supplier<RolePanel> newRolePanel;
    private final JPanel body;
    private final JPanel side = Widgets.clear(new BorderLayout());

    /** Made when it is first wanted, since it would be a tenth of the launcher's start. */
    private @Nullable RolePanel rolePanel;

    /** {@code quit} is run when the user has closed it. */
    LauncherWindow(ChildCommands commands, LobbySearch search, Runnable quit) {
        super("LAN Squash launcher");

        var actions = new LauncherActions(this, commands, search, started);
        courtsPanel = new CourtsPanel(search, commands.choices(), actions);
        homePanel = new HomePanel(commands.choices(), search.courts, actions, () -> showRoles(true));
        newRolePanel = () -> new RolePanel(commands, search.courts, actions::role, () -> showRoles(false));
        side.add(homePanel);
        body = Widgets.across(18, null, Widgets.down(8, started, courtsPanel, null), side);
        add(Widgets.padded(Widgets.down(10, header(commands.choices()), body, null), 12, 16));

        Runnable close = () -> {
            if (mayClose()) {
                quit.run();
            }
        };
        SwingTheme.dress(this, close);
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
        SwingTheme.onKey(this, "control Q", close);
    }

    LauncherWindow open() {
        getRootPane().setPreferredSize(UIScale.scale(POINTS));
        pack();
        setMinimumSize(Widgets.withinTheScreen(UIScale.scale(LEAST_POINTS)));
        setSize(Widgets.withinTheScreen(getSize()));
        setLocationRelativeTo(null);
        homePanel.focusOnPlay();
        setVisible(true);
        return this;
    }

    /** Lays itself out and paints itself, unseen, and is then gone. */
    LauncherWindow rehearse() {
        pack();
        getRootPane().printAll(createImage(POINTS.width, POINTS.height).getGraphics());
        dispose();
        return this;
    }

    /** Gives the children that are still running. */
    List<ChildProcess> close() {
        setVisible(false);
        return started.running();
    }

    /** If a game is on it asks first, and names what is running. */
    private boolean mayClose() {
        List<ChildCommand> running =
                started.running().stream().map(ChildProcess::command).toList();
        var lines = new ArrayList<>(List.of(Widgets.label("Closing the launcher stops all of this:")));
        running.stream().limit(MOST_NAMED).forEach(child -> lines.add(Widgets.label("•  " + child.title(), "strong")));
        if (running.size() > MOST_NAMED) {
            lines.add(Widgets.label("and " + (running.size() - MOST_NAMED) + " more"));
        }
        return running.stream().noneMatch(child -> child.kind().isWorthAsking())
                || ModalDialog.confirm(this, "A game is on", "Stop and close", "Keep playing", lines);
    }

    private void showRoles(boolean roles) {
        rolePanel = rolePanel == null ? newRolePanel.get() : rolePanel;
        side.removeAll();
        side.add(roles ? rolePanel : homePanel);
        // The panel that was out of the window has missed any change of theme.
        SwingUtilities.updateComponentTreeUI(side);
        courtsPanel.setChoosing(roles);
        if (roles) {
            rolePanel.transferFocus();
        } else {
            homePanel.focusOnPlay();
        }
        body.revalidate();
        body.repaint();
    }

    private JPanel header(Choices choices) {
        var fields = new Fields(choices);
        var name = fields.name(Choices.NAME, Names.MAX_BYTES, Defaults::playerName);
        var colour = Widgets.named(fields.colour(Choices.COLOUR), "Your colour");
        var dark = fields.tick(SwingTheme.DARK, "Dark");
        dark.addActionListener(ticked -> SwingTheme.switchTo(dark.isSelected()));
        name.setMinimumSize(UIScale.scale(new Dimension(110, 24)));
        var look = Widgets.named(
                Widgets.button("Athlete…", () -> LookDialog.show(this, Choices.saved())), "Your look and hand");
        var you = Widgets.row(8, Widgets.caption("Your &name", name), name, colour, Widgets.row(0, look));
        return Widgets.across(24, Widgets.label("LAN Squash", "title"), you, dark);
    }
}
