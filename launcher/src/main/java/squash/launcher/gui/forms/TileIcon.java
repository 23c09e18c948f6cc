package squash.launcher.gui.forms;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.Icon;

/** The pictures on the large choices, drawn on a grid of 28 in their label's colour. */
public final class TileIcon extends FlatAbstractIcon {
    public static final Icon PLAY = new TileIcon(g -> g.fillPolygon(new int[] {5, 26, 5}, new int[] {2, 14, 26}, 3));
    public static final Icon COURT = new TileIcon(g -> {
        g.drawRect(4, 1, 20, 26);
        g.drawLine(4, 14, 24, 14);
        g.drawLine(14, 14, 14, 27);
        g.fillOval(15, 5, 5, 5);
    });
    public static final Icon TARGET = new TileIcon(g -> {
        g.drawOval(2, 2, 24, 24);
        g.drawOval(7, 7, 14, 14);
        g.fillOval(11, 11, 6, 6);
    });
    public static final Icon LADDER = new TileIcon(g -> {
        g.drawLine(7, 1, 7, 27);
        g.drawLine(21, 1, 21, 27);
        IntStream.of(5, 11, 17, 23).forEach(y -> g.drawLine(7, y, 21, y));
    });
    public static final Icon CUP = new TileIcon(g -> {
        g.drawLine(7, 2, 21, 2);
        g.drawArc(7, -14, 14, 32, 180, 180);
        g.drawArc(2, 4, 10, 8, 90, 200);
        g.drawArc(16, 4, 10, 8, 90, -200);
        g.drawLine(14, 18, 14, 25);
        g.drawLine(8, 26, 20, 26);
    });

    private final Consumer<Graphics2D> drawing;

    private TileIcon(Consumer<Graphics2D> drawing) {
        super(28, 28, null);
        this.drawing = drawing;
    }

    @Override
    protected void paintIcon(Component owner, Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(owner.getForeground());
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        drawing.accept(g);
    }
}
