package squash.view.scene.draw;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import squash.sim.court.Line;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/** Flat coloured quads, drawn in one call and in the order in which they were added. It can be refilled each frame. */
public final class QuadBatch extends Mesh {
    private static final int[] TWO_TRIANGLES = {0, 1, 2, 0, 2, 3};

    /** Where a patch is divided, from edge to edge: finely near the edges, where the shade changes fastest. */
    private static final double[] DIVISIONS = {0, 0.015, 0.05, 0.14, 0.3, 0.5, 0.7, 0.86, 0.95, 0.985, 1};

    /** One corner of a quad, with its place in the texture. */
    public record Corner(Vec3 point, ColorRGBA colour, double u, double v) {
        public Corner(Vec3 point, ColorRGBA colour) {
            this(point, colour, 0, 0);
        }
    }

    private final FloatBuffer points;
    private final FloatBuffer colours;
    private final FloatBuffer places;

    /** Quads beyond this many are left out. */
    public QuadBatch(int quads) {
        points = buffer(VertexBuffer.Type.Position, 3, quads);
        colours = buffer(VertexBuffer.Type.Color, 4, quads);
        places = buffer(VertexBuffer.Type.TexCoord, 2, quads);
        updateCounts();
        clear();
    }

    private FloatBuffer buffer(VertexBuffer.Type type, int floats, int quads) {
        FloatBuffer buffer = BufferUtils.createFloatBuffer(quads * TWO_TRIANGLES.length * floats);
        setBuffer(type, floats, buffer);
        getBuffer(type).setUsage(VertexBuffer.Usage.Dynamic);
        return buffer.limit(0);
    }

    public void clear() {
        points.clear();
        colours.clear();
        places.clear();
    }

    /** Has what was added since {@link #clear} drawn. */
    public void finish() {
        getBuffer(VertexBuffer.Type.Position).updateData(points.flip());
        getBuffer(VertexBuffer.Type.Color).updateData(colours.flip());
        getBuffer(VertexBuffer.Type.TexCoord).updateData(places.flip());
        updateCounts();
    }

    /** Four corners in order round the quad, seen only from the side to which the normal points. */
    public void quad(Vec3 normal, Corner... corners) {
        if (!points.hasRemaining()) {
            return;
        }
        Vec3 facing =
                SceneMath.cross(corners[2].point.minus(corners[0].point), corners[3].point.minus(corners[1].point));
        for (int index : TWO_TRIANGLES) {
            Corner c = corners[facing.dot(normal) < 0 ? 3 - index : index];
            points.put((float) c.point.x()).put((float) c.point.y()).put((float) c.point.z());
            colours.put(c.colour.r).put(c.colour.g).put(c.colour.b).put(c.colour.a);
            places.put((float) c.u).put((float) c.v);
        }
    }

    /** In one colour. With the first point again as the fourth, it is a triangle. */
    public void flat(Vec3 normal, ColorRGBA colour, Vec3... points) {
        quad(normal, Stream.of(points).map(point -> new Corner(point, colour)).toArray(Corner[]::new));
    }

    /** A convex outline in one colour, as a fan round that point. */
    public void fan(Vec3 normal, ColorRGBA colour, Vec3 centre, List<Vec3> outline) {
        for (int i = 0; i < outline.size(); i++) {
            flat(normal, colour, centre, outline.get(i), outline.get((i + 1) % outline.size()), centre);
        }
    }

    /** The whole texture, from its top left corner across and down. */
    public void picture(Vec3 corner, Vec3 across, Vec3 down, Vec3 normal, ColorRGBA colour) {
        quad(
                normal,
                new Corner(corner, colour, 0, 0),
                new Corner(corner.plus(across), colour, 1, 0),
                new Corner(corner.plus(across).plus(down), colour, 1, 1),
                new Corner(corner.plus(down), colour, 0, 1));
    }

    /** The whole texture, upright round this point, for an eye that lies that way. */
    public void sprite(Vec3 centre, Vec3 toEye, double radius, ColorRGBA colour) {
        Vec3 up = SceneMath.across(Vec3.UP, toEye.unit()).times(radius);
        Vec3 right = SceneMath.cross(up, toEye.unit());
        picture(centre.plus(up).minus(right), right.times(2), up.times(-2), toEye, colour);
    }

    /** An edge swept this way, from one colour to another. */
    public void fade(Line edge, Vec3 way, Vec3 normal, ColorRGBA from, ColorRGBA to) {
        quad(
                normal,
                new Corner(edge.from(), from, 0, 0),
                new Corner(edge.to(), from, 0, 0),
                new Corner(edge.to().plus(way), to, 0, 0),
                new Corner(edge.from().plus(way), to, 0, 0));
    }

    /** The part of the surface that lies within this margin of the box round the points, if there are any. */
    public void cover(Surface on, List<Vec3> points, double margin) {
        Function<Vec3, double[]> span = edge -> {
            var along = points.stream()
                    .mapToDouble(point -> point.minus(on.corner()).dot(edge.unit()))
                    .summaryStatistics();
            return new double[] {
                SceneMath.clamp((along.getMin() - margin) / edge.length()),
                SceneMath.clamp((along.getMax() + margin) / edge.length())
            };
        };
        if (!points.isEmpty()) {
            double[] a = span.apply(on.edgeA());
            double[] b = span.apply(on.edgeB());
            Vec3 corner = on.corner().plus(on.edgeA(), a[0]).plus(on.edgeB(), b[0]);
            picture(corner, on.edgeA().times(a[1] - a[0]), on.edgeB().times(b[1] - b[0]), on.normal(), ColorRGBA.White);
        }
    }

    /** The texture, centred on the surface beneath this point, and cut off at the surface's edges. */
    public void decal(Surface on, Vec3 point, double radius, ColorRGBA colour) {
        Vec3 a = on.edgeA().unit();
        Vec3 b = on.edgeB().unit();
        double left = point.minus(on.corner()).dot(a) - radius;
        double low = point.minus(on.corner()).dot(b) - radius;
        double size = 2 * radius;
        double[] us = {
            SceneMath.clamp(-left / size), SceneMath.clamp((on.edgeA().length() - left) / size)
        };
        double[] vs = {SceneMath.clamp(-low / size), SceneMath.clamp((on.edgeB().length() - low) / size)};
        var corners = new Corner[4];
        for (int i = 0; i < 4; i++) {
            double u = us[(i + 1) / 2 % 2];
            double v = vs[i / 2];
            corners[i] = new Corner(on.corner().plus(a, left + u * size).plus(b, low + v * size), colour, u, v);
        }
        quad(on.normal(), corners);
    }

    /** A line for the stripes material. The quad is wider than the line, to leave room for its soft edge. */
    public void stripe(Vec3 from, Vec3 to, Vec3 normal, double width, ColorRGBA colour) {
        Vec3 side = SceneMath.cross(to.minus(from), normal).unit().times(1.5 * width);
        quad(
                normal,
                new Corner(from.plus(side, -1), colour, -3, 0),
                new Corner(from.plus(side), colour, 3, 0),
                new Corner(to.plus(side), colour, 3, 0),
                new Corner(to.plus(side, -1), colour, -3, 0));
    }

    /** A ring of so many straight sides, for the stripes material. Its inside costs nothing to fill. */
    public void circle(Vec3 centre, Vec3 normal, double radius, int sides, double width, ColorRGBA colour) {
        Vec3 up = SceneMath.across(Vec3.UP, normal);
        Vec3 right = SceneMath.cross(up, normal);
        Vec3 from = up;
        for (int side = 1; side <= sides; side++) {
            double angle = 2 * Math.PI * side / sides;
            Vec3 to = up.times(Math.cos(angle)).plus(right, Math.sin(angle));
            quad(
                    normal,
                    new Corner(centre.plus(from, radius - width), colour, -2, 0),
                    new Corner(centre.plus(from, radius + width), colour, 2, 0),
                    new Corner(centre.plus(to, radius + width), colour, 2, 0),
                    new Corner(centre.plus(to, radius - width), colour, -2, 0));
            from = to;
        }
    }

    /** A shaded area between a lower and an upper edge. A texture on it repeats every {@code tileMetres} of x and z. */
    public void patch(Line lower, Line upper, Vec3 normal, double tileMetres, Function<Vec3, ColorRGBA> shade) {
        BiFunction<Integer, Integer, Corner> at = (i, j) -> {
            Vec3 point = SceneMath.between(
                    SceneMath.between(lower.from(), lower.to(), DIVISIONS[i]),
                    SceneMath.between(upper.from(), upper.to(), DIVISIONS[i]),
                    DIVISIONS[j]);
            return new Corner(point, shade.apply(point), point.x() / tileMetres, point.z() / tileMetres);
        };
        for (int i = 1; i < DIVISIONS.length; i++) {
            for (int j = 1; j < DIVISIONS.length; j++) {
                quad(normal, at.apply(i - 1, j - 1), at.apply(i, j - 1), at.apply(i, j), at.apply(i - 1, j));
            }
        }
    }
}
