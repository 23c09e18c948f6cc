package squash.launcher.gui.dialogs;

import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import squash.launcher.gui.widgets.Widgets;

/** The dialogs that need no more than a yes or a no. */
public final class Questions {
    private static final int MOST_NAMED = 8;

    private Questions() {}

    /** Names what is running. */
    public static boolean stopAndClose(Window owner, List<String> running) {
        var lines = new ArrayList<JLabel>(List.of(Widgets.label("Closing the launcher stops all of this:")));
        running.stream().limit(MOST_NAMED).forEach(title -> lines.add(Widgets.label("•  " + title, "strong")));
        if (running.size() > MOST_NAMED) {
            lines.add(Widgets.label("and " + (running.size() - MOST_NAMED) + " more"));
        }
        return ask(owner, "A game is on", lines, "Stop and close", "Keep playing");
    }

    /** For someone who presses Play while their game's window is hidden, or has yet to open. */
    public static boolean playTwice(Window owner, String running) {
        List<JLabel> lines = List.of(
                Widgets.label("•  " + running, "strong"),
                Widgets.label("That has a window of its own, which takes a moment to open."));
        return ask(owner, "You are in a game already", lines, "Open a second window", "Keep to one");
    }

    /** Enter says no. */
    private static boolean ask(Window owner, String title, List<JLabel> lines, String yes, String no) {
        var sheet = new DialogFrame(owner, title);
        sheet.offer(yes, sheet::accept);
        JButton safe = sheet.fill(Widgets.column(4, lines.toArray(JLabel[]::new)), 380, no);
        sheet.getRootPane().setDefaultButton(safe);
        sheet.pack();
        safe.requestFocusInWindow();
        return sheet.ask();
    }
}
