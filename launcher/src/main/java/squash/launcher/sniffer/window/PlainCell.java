package squash.launcher.sniffer.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Identity;
import squash.sim.court.Colour;

/** Draws table cells as plain text, whatever a name from the network looks like, with a dot for a colour. */
class PlainCell extends DefaultTableCellRenderer {
    static final Color TROUBLE = new Color(0xFF7B72);
    static final Color FAINT = new Color(0x9198A1);

    PlainCell() {
        plain(this);
    }

    /** Swing would render text that starts with an html tag, and fetch its images. */
    static <C extends JComponent> C plain(C component) {
        component.putClientProperty("html.disable", true);
        return component;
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
        setIcon(
                colour == null
                        ? null
                        : new Dot(new Color(colour.rgb()), getFont().getSize() * 3 / 4));
    }

    private record Dot(Color colour, int size) implements Icon {
        @Override
        public void paintIcon(Component on, Graphics graphics, int x, int y) {
            var pen = (Graphics2D) graphics.create();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            var dot = new Ellipse2D.Double(x, y, size - 1, size - 1);
            pen.setColor(colour);
            pen.fill(dot);
            pen.setColor(FAINT);
            pen.draw(dot);
            pen.dispose();
        }

        @Override
        public int getIconWidth() {
            return size;
        }

        @Override
        public int getIconHeight() {
            return size;
        }
    }
}
