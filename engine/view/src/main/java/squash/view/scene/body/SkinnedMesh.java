package squash.view.scene.body;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.sim.court.Vec3;
import squash.view.scene.draw.SceneMath;

/** Builds one mesh for the athlete's material, out of smooth surfaces on the resting skeleton. */
final class SkinnedMesh {
    /** An oval cut across a part at height y, with its middle moved back by z. */
    record Ring(double y, double halfWidth, double halfDepth, double z) {
        Ring(double y, double radius) {
            this(y, radius, radius, 0);
        }
    }

    private final Detail detail;
    private final List<Vector3f> points = new ArrayList<>();
    private final List<Vector3f> normals = new ArrayList<>();
    private final List<ColorRGBA> colours = new ArrayList<>();
    private final List<Vector4f> skin = new ArrayList<>();
    private final IntStream.Builder triangles = IntStream.builder();

    SkinnedMesh(Detail detail) {
        this.detail = detail;
    }

    Detail detail() {
        return detail;
    }

    /** A smooth tube through these rings, up the frame's axis, with its girth scaled. */
    void tube(BoneFrame frame, MeshColouring colouring, int sides, double girth, Ring... rings) {
        Vec3[] sizes = Stream.of(rings)
                .map(r -> new Vec3(r.halfWidth, r.y, r.halfDepth))
                .toArray(Vec3[]::new);
        Vec3[] middles = Stream.of(rings).map(r -> new Vec3(0, 0, r.z)).toArray(Vec3[]::new);
        int rows = detail.rows(rings.length);
        surface(colouring, rows, detail.sides(sides), (along, round) -> {
            Vec3 size = SceneMath.spline(sizes, along * (rings.length - 1));
            double z = SceneMath.spline(middles, along * (rings.length - 1)).z();
            return frame.at(girth * size.x() * Math.sin(round), size.y(), z + girth * size.z() * Math.cos(round));
        });
    }

    /** An ellipsoid with these half axes. */
    void blob(BoneFrame frame, MeshColouring colouring, int sides, Vec3 centre, double x, double y, double z) {
        int round = detail.sides(sides);
        surface(colouring, Math.max(3, 2 * round / 3), round, (along, angle) -> {
            double out = Math.sin(Math.PI * along);
            return frame.at(centre.plus(
                    new Vec3(x * out * Math.sin(angle), y * Math.cos(Math.PI * along), z * out * Math.cos(angle))));
        });
    }

    /** A surface that wraps round: a point for each share of its length, and each angle in radians. */
    void surface(MeshColouring colouring, int rows, int columns, BiFunction<Double, Double, Vec3> shape) {
        int base = points.size();
        var grid = new Vec3[(rows + 1) * columns];
        Vec3 middle = Vec3.ZERO;
        for (int i = 0; i < grid.length; i++) {
            int row = i / columns;
            grid[i] = shape.apply((double) row / rows, 2 * Math.PI * (i % columns) / columns);
            middle = middle.plus(grid[i], 1.0 / grid.length);
            vertex(colouring, grid[i], Vec3.ZERO);
        }
        // The sign of its volume says which side is out.
        double volume = 0;
        for (int i = 0; i < rows * columns; i++) {
            volume += facing(grid, i, columns).dot(grid[i].minus(middle));
        }
        for (int i = 0; i < rows * columns; i++) {
            int beside = beside(i, columns);
            int[] corners = {base + i, base + beside, base + beside + columns, base + i + columns};
            Vector3f out = SceneMath.jme(facing(grid, i, columns).unit().times(Math.signum(volume)));
            for (int corner : corners) {
                normals.get(corner).addLocal(out);
            }
            for (int corner : new int[] {0, 1, 2, 0, 2, 3}) {
                triangles.add(corners[volume < 0 ? 3 - corner : corner]);
            }
        }
    }

    /** A flat, convex outline, seen from both sides. */
    void sheet(MeshColouring colouring, Vec3 normal, List<Vec3> outline) {
        int base = points.size();
        outline.forEach(point -> vertex(colouring, point, normal));
        for (int i = base + 2; i < points.size(); i++) {
            IntStream.of(base, i - 1, i, base, i, i - 1).forEach(triangles);
        }
    }

    /** One that is to be drawn {@code mirrored} has its triangles the other way round, so that they still face out. */
    Mesh mesh(boolean mirrored) {
        int[] corners = triangles.build().toArray();
        normals.forEach(Vector3f::normalizeLocal);
        var mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, BufferUtils.createFloatBuffer(points.toArray(Vector3f[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, BufferUtils.createFloatBuffer(normals.toArray(Vector3f[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Color, 4, BufferUtils.createFloatBuffer(colours.toArray(ColorRGBA[]::new)));
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 4, BufferUtils.createFloatBuffer(skin.toArray(Vector4f[]::new)));
        mesh.setBuffer(
                VertexBuffer.Type.Index,
                3,
                IntStream.range(0, corners.length)
                        .map(index -> corners[mirrored ? index + 2 - 2 * (index % 3) : index])
                        .toArray());
        return mesh;
    }

    private void vertex(MeshColouring colouring, Vec3 point, Vec3 normal) {
        MeshColouring.Weights weights = colouring.weights().apply(point);
        points.add(SceneMath.jme(point));
        normals.add(SceneMath.jme(normal));
        colours.add(colouring.colour().apply(point));
        skin.add(new Vector4f(weights.first().index(), weights.second().index(), (float) weights.share(), (float)
                colouring.trim().applyAsDouble(point)));
    }

    private static Vec3 facing(Vec3[] grid, int i, int columns) {
        int beside = beside(i, columns);
        return SceneMath.cross(grid[beside + columns].minus(grid[i]), grid[i + columns].minus(grid[beside]));
    }

    private static int beside(int i, int columns) {
        return i - i % columns + (i + 1) % columns;
    }
}
