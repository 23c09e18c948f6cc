package squash.launcher.gui.forms;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.FlowLayout;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import squash.launcher.console.SwingTheme;

/** A dialog: its content, a line for what is wrong, and its buttons. Esc cancels. */
public class ModalDialog extends JDialog {
    private final JLabel trouble = Widgets.line("trouble");
    private final JPanel buttons = Widgets.clear(new FlowLayout(FlowLayout.RIGHT, UIScale.scale(6), 0));
    private final Map<BooleanSupplier, Runnable> refusals = new LinkedHashMap<>();
    private boolean accepted;

    ModalDialog(Window owner, String title) {
        super(owner, title, ModalityType.APPLICATION_MODAL);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        SwingTheme.onKey(this, "ESCAPE", this::dispose);
    }

    /** Asks for a yes or a no. Enter says no. */
    public static boolean confirm(Window owner, String title, String yes, String no, List<JLabel> lines) {
        var dialog = new ModalDialog(owner, title);
        dialog.offer(yes, dialog::accept);
        return dialog.ask(dialog.fill(Widgets.column(4, lines.toArray(JLabel[]::new)), 380, no));
    }

    /** The first button is the one that Enter presses. */
    JButton offer(String marked, Runnable action) {
        var button = Widgets.button(marked, action);
        if (buttons.getComponentCount() == 0) {
            getRootPane().setDefaultButton(button);
        }
        buttons.add(button);
        return button;
    }

    /** Call it once, after the offers. Returns the button that cancels, whose title is {@code wayOut}. */
    JButton fill(JComponent content, int widthPoints, String wayOut) {
        JButton cancel = offer(wayOut, this::dispose);
        var foot = Widgets.column(6, trouble, buttons, Box.createHorizontalStrut(UIScale.scale(widthPoints)));
        var page = Widgets.down(6, Widgets.label(getTitle(), "tile"), Widgets.scrolling(content), foot);
        add(Widgets.padded(page, 12, 18));
        // Not every desktop frames a dialog.
        getRootPane().setBorder(BorderFactory.createLineBorder(Color.GRAY));
        return cancel;
    }

    /** On a screen that is too low for it, the content scrolls. */
    @Override
    public void pack() {
        super.pack();
        setSize(Widgets.withinTheScreen(getSize()));
    }

    /** Returns when it has closed, and says whether it was accepted. */
    boolean ask() {
        accepted = false;
        complain("");
        pack();
        setLocationRelativeTo(getOwner());
        setVisible(true);
        return accepted;
    }

    /** The same, with the keyboard on this button, which Enter then presses. */
    boolean ask(JButton usual) {
        getRootPane().setDefaultButton(usual);
        pack();
        usual.requestFocusInWindow();
        return ask();
    }

    /** While this is wrong, {@link #accept} only makes the complaint. Of several, the first counts. */
    void refuseIf(BooleanSupplier wrong, Runnable complaint) {
        refusals.put(wrong, complaint);
    }

    void accept() {
        for (var refusal : refusals.entrySet()) {
            if (refusal.getKey().getAsBoolean()) {
                refusal.getValue().run();
                return;
            }
        }
        accepted = true;
        dispose();
    }

    void complain(String sentence) {
        Widgets.styled(trouble, "trouble").setText(sentence);
    }

    void remark(String sentence) {
        Widgets.styled(trouble, "quiet").setText(sentence);
    }

    /** For when rows have come or gone. It keeps its buttons on the screen. */
    void refit() {
        if (isShowing() && Widgets.withinTheScreen(getPreferredSize()).height != getHeight()) {
            pack();
            Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
            int below = getY() + getHeight() - screen.y - screen.height;
            if (below > 0 && screen.contains(getLocation())) {
                setLocation(getX(), Math.max(screen.y, getY() - below));
            }
        }
    }
}
