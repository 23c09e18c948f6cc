package squash.sim.court;

import java.util.List;

/** A rectangle with one {@code corner} and two edges from it, whose {@code normal} points into the court. */
public record Surface(
        Side side,
        Vec3 corner,
        Vec3 edgeA,
        Vec3 edgeB,
        Vec3 normal,
        Rebound rebound,
        Material material,
        List<Line> lines) {
    public Surface {
        lines = List.copyOf(lines);
    }

    /** One whole side of a box of this size. On the four walls, {@code edgeB} points up. */
    public static Surface of(Side side, Size size, Rebound rebound, Material material, List<Line> lines) {
        var origin = new Vec3(-size.width() / 2, 0, 0);
        var x = new Vec3(size.width(), 0, 0);
        var y = new Vec3(0, size.height(), 0);
        var z = new Vec3(0, 0, size.length());
        return switch (side) {
            case FLOOR -> new Surface(side, origin, x, z, Vec3.UP, rebound, material, lines);
            case CEILING -> new Surface(side, origin.plus(y), x, z, new Vec3(0, -1, 0), rebound, material, lines);
            case FRONT -> new Surface(side, origin, x, y, new Vec3(0, 0, 1), rebound, material, lines);
            case BACK -> new Surface(side, origin.plus(z), x, y, new Vec3(0, 0, -1), rebound, material, lines);
            case LEFT -> new Surface(side, origin, z, y, new Vec3(1, 0, 0), rebound, material, lines);
            case RIGHT -> new Surface(side, origin.plus(x), z, y, new Vec3(-1, 0, 0), rebound, material, lines);
            case ROCK -> throw new IllegalArgumentException("rock is no side of a box");
        };
    }

    /** How far the point is in front of the surface's plane; negative behind it. */
    public double distanceTo(Vec3 point) {
        return point.minus(corner).dot(normal);
    }

    /** Whether the point, seen along the normal, lies within the rectangle. */
    public boolean faces(Vec3 point) {
        Vec3 offset = point.minus(corner);
        return isAlong(offset, edgeA) && isAlong(offset, edgeB);
    }

    private static boolean isAlong(Vec3 offset, Vec3 edge) {
        double along = offset.dot(edge);
        return along >= 0 && along <= edge.dot(edge);
    }
}
