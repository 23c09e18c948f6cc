package squash.assets;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** The spectators round a show court, in every pose and build. */
public final class CrowdTexture {
    /** The crowd's picture has a column for each pose, and a row for each build. */
    public static final int POSES = 4;

    public static final int BUILDS = 4;

    private static final int CELL_WIDTH = 64;
    private static final int CELL_HEIGHT = 96;

    /** The right arm in each pose, as elbow and hand: at rest, hands apart, hands together, and in the air. */
    private static final double[][] ARMS = {{18, 80, 8, 90}, {20, 76, 15, 57}, {18, 76, 2, 59}, {23, 32, 21, 10}};

    private CrowdTexture() {}

    /** People from the lap up. Red is how much of a pixel is shirt, green is skin and blue is hair. */
    public static BufferedImage image() {
        return Drawing.of(POSES * CELL_WIDTH, BUILDS * CELL_HEIGHT, g -> {
            for (int cell = 0; cell < POSES * BUILDS; cell++) {
                var person = (Graphics2D)
                        g.create(cell % POSES * CELL_WIDTH, cell / POSES * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT - 1);
                person.translate(CELL_WIDTH / 2, 0);
                person(person, ARMS[cell % POSES], cell / POSES);
                person.dispose();
            }
        });
    }

    private static void person(Graphics2D g, double[] arm, int build) {
        double shoulders = 14 + build % 2 * 2;
        g.setColor(Color.BLUE);
        g.fill(new RoundRectangle2D.Double(-10, 19, 20, build == 0 ? 31 : 14 + 2 * build, 19, 19));
        g.setPaint(new GradientPaint(0, 48, Color.RED, 0, 100, new Color(0x300000)));
        g.fill(new RoundRectangle2D.Double(-shoulders, 47, 2 * shoulders, 70, 20, 18));
        g.setColor(new Color(0x00B000));
        g.fill(new Rectangle2D.Double(-3.5, 40, 7, 10));
        g.setPaint(new GradientPaint(0, 26, Color.GREEN, 0, 46, new Color(0x00C800)));
        g.fill(new Ellipse2D.Double(-8, build == 3 ? 21 : 25, 16, build == 3 ? 24 : 20));
        for (int side = -1; side <= 1; side += 2) {
            g.setColor(new Color(0x005000));
            g.fill(new Ellipse2D.Double(side * 3.4 - 1.2, 32, 2.4, 2.4));
            g.setStroke(new BasicStroke(8, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.setColor(new Color(0xC00000));
            g.draw(new Line2D.Double(side * (shoulders - 2), 54, side * arm[0], arm[1]));
            g.setStroke(new BasicStroke(6, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.setColor(new Color(arm[3] > 80 ? 0x006000 : 0x00F000));
            g.draw(new Line2D.Double(side * arm[0], arm[1], side * arm[2], arm[3]));
        }
    }
}
