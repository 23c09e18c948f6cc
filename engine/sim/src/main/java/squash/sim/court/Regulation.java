package squash.sim.court;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The singles court of World Squash, in metres. A ball touches a line when its point of contact does. */
public final class Regulation {
    public static final double TIN_TOP = 0.48;
    public static final double SERVICE_LINE_TOP = 1.83;

    /** The lower edge of the out line, on the front wall and on the back wall. */
    static final double FRONT_OUT = 4.57;

    static final double BACK_OUT = 2.13;

    /** From the front wall to the far edge of the short line, where the back quarters and the boxes begin. */
    public static final double SHORT_LINE_BACK = 5.49;

    /** A service box, inside its lines. */
    public static final double BOX_SIDE = 1.60;

    public static final double HALF_WIDTH = Size.REGULATION.width() / 2;
    public static final double LENGTH = Size.REGULATION.length();

    /** Where the short line meets the half-court line. */
    public static final Vec3 T = new Vec3(0, 0, SHORT_LINE_BACK);

    private static final double HALF_LINE = Line.WIDTH_METRES / 2;

    private Regulation() {}

    /** The six surfaces of a court of this width, with their lines, for a ball that rebounds like this. */
    public static List<Surface> surfaces(Rebound rebound, Size size) {
        return Arrays.stream(Side.values())
                .limit(Side.OF_A_BOX)
                .map(side -> Surface.of(side, size, rebound, materialOf(side), linesOn(side, size.width() / 2)))
                .toList();
    }

    /** Whether a ball that meets this side there is on or above the out line, or on the ceiling. */
    public static boolean isOut(Side side, Vec3 point) {
        return switch (side) {
            case FLOOR, ROCK -> false;
            case CEILING -> true;
            case FRONT -> point.y() >= FRONT_OUT;
            case BACK -> point.y() >= BACK_OUT;
            case LEFT, RIGHT -> point.y() >= FRONT_OUT + (BACK_OUT - FRONT_OUT) * point.z() / LENGTH;
        };
    }

    /** Whether the point is over a back quarter and clear of its lines: the left one for -1, the right for 1. */
    public static boolean isInBackQuarter(double side, Vec3 point) {
        return point.z() > SHORT_LINE_BACK && side * point.x() > HALF_LINE;
    }

    private static Material materialOf(Side side) {
        return switch (side) {
            case FLOOR -> Material.MAPLE;
            case BACK -> Material.GLASS;
            default -> Material.PLASTER;
        };
    }

    private static List<Line> linesOn(Side side, double halfWidth) {
        return switch (side) {
            case FLOOR -> floorLines(halfWidth);
            case CEILING, ROCK -> List.of();
            case FRONT ->
                List.of(
                        across(halfWidth, TIN_TOP - HALF_LINE, 0),
                        across(halfWidth, SERVICE_LINE_TOP - HALF_LINE, 0),
                        across(halfWidth, FRONT_OUT + HALF_LINE, 0));
            case BACK -> List.of(across(halfWidth, BACK_OUT + HALF_LINE, LENGTH));
            case LEFT -> List.of(sideLine(-halfWidth));
            case RIGHT -> List.of(sideLine(halfWidth));
        };
    }

    private static List<Line> floorLines(double halfWidth) {
        var lines = new ArrayList<Line>();
        lines.add(across(halfWidth, 0, SHORT_LINE_BACK - HALF_LINE));
        lines.add(new Line(new Vec3(0, 0, SHORT_LINE_BACK), new Vec3(0, 0, LENGTH)));
        double boxBack = SHORT_LINE_BACK + BOX_SIDE + HALF_LINE;
        for (int side = -1; side <= 1; side += 2) {
            double inner = side * (halfWidth - BOX_SIDE - HALF_LINE);
            lines.add(new Line(new Vec3(inner, 0, SHORT_LINE_BACK), new Vec3(inner, 0, boxBack + HALF_LINE)));
            lines.add(new Line(new Vec3(inner, 0, boxBack), new Vec3(side * halfWidth, 0, boxBack)));
        }
        return lines;
    }

    private static Line across(double halfWidth, double y, double z) {
        return new Line(new Vec3(-halfWidth, y, z), new Vec3(halfWidth, y, z));
    }

    private static Line sideLine(double x) {
        return new Line(new Vec3(x, FRONT_OUT + HALF_LINE, 0), new Vec3(x, BACK_OUT + HALF_LINE, LENGTH));
    }
}
