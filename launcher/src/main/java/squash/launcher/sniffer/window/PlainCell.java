package squash.launcher.sniffer.window;

import java.awt.Color;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;
import squash.launcher.gui.forms.ColourDot;
import squash.launcher.gui.forms.Widgets;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Identity;
import squash.sim.court.Colour;

/** Draws table cells as plain text, whatever a name from the network looks like, with a dot for a colour. */
class PlainCell extends DefaultTableCellRenderer {
    static final Color TROUBLE = new Color(0xFF7B72);
    static final Color FAINT = new Color(0x9198A1);

    PlainCell() {
        Widgets.plain(this);
    }

    /** Makes a column as wide as this text. */
    static void fit(JTable table, int column, String sample) {
        // A time, an address or a type that is cut short says nothing.
        boolean isWhole = sample.contains(":") || Dissection.KINDS.contains(sample);
        int width = table.getFontMetrics(table.getFont()).stringWidth(sample + "00");
        table.getColumnModel().getColumn(column).setPreferredWidth(width);
        table.getColumnModel().getColumn(column).setMinWidth(isWhole ? width : width / 2);
    }

    void style(boolean isNumber, @Nullable Identity dotFor) {
        setHorizontalAlignment(isNumber ? RIGHT : LEFT);
        Colour colour = dotFor == null ? null : dotFor.colour();
        setIcon(colour == null ? null : new ColourDot(colour, 10, false));
    }
}
