package squash.launcher.gui.forms;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import squash.sim.court.Colour;

/** A disc of one of the 16 colours. */
public final class ColourDot extends FlatAbstractIcon {
    private static final Color RIM = new Color(0x90808890, true);

    private final boolean struck;

    /** One that is {@code struck} is crossed through, to show that it is taken. */
    public ColourDot(Colour colour, int points, boolean struck) {
        super(points, points, new Color(colour.rgb()));
        this.struck = struck;
    }

    @Override
    protected void paintIcon(Component owner, Graphics2D g) {
        int size = width - 1;
        g.fillOval(0, 0, size, size);
        g.setColor(RIM);
        g.drawOval(0, 0, size, size);
        if (struck) {
            g.setColor(owner.getForeground());
            g.setStroke(new BasicStroke(2));
            g.drawLine(0, size, size, 0);
        }
    }
}
