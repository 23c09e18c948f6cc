package squash.launcher.gui;

import java.awt.Component;
import javax.swing.JDialog;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.forms.Widgets;

/** A child's output. It follows the end, or stays at the top. Esc closes it. */
final class LogWindow extends JDialog {
    private final JTextArea text = Widgets.prose("", 24, 100);
    private final boolean follows;

    LogWindow(Component beside, String title, boolean follows) {
        super(SwingUtilities.getWindowAncestor(beside), title);
        this.follows = follows;
        Widgets.styled(Widgets.padded(Widgets.named(text, "Log"), 8, 10), "monospaced");
        add(Widgets.padded(Widgets.evenly(0, new JScrollPane(text)), 8, 8));
        SwingTheme.onKey(this, "ESCAPE", this::dispose);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        pack();
        setSize(Widgets.withinTheScreen(getSize()));
        setLocationRelativeTo(getOwner());
    }

    /** Appends where it can, so that a selection survives. */
    void display(String log) {
        String shown = text.getText();
        if (log.startsWith(shown)) {
            text.append(log.substring(shown.length()));
        } else {
            text.setText(log);
        }
        if (text.getSelectedText() == null) {
            text.setCaretPosition(follows ? text.getDocument().getLength() : 0);
        }
    }
}
