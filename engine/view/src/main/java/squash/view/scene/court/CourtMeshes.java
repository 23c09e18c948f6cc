package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.stream.IntStream;
import squash.sim.court.Line;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;

/** The unmoving parts of a court, while they are being built. They are drawn in this order. */
final class CourtMeshes {
    static final int NIGHT = 0x070914;

    final QuadBatch outside = new QuadBatch(400);
    final QuadBatch crowd = new QuadBatch(2000);
    final QuadBatch hoardings = new QuadBatch(100);
    final QuadBatch hoardingLettering = new QuadBatch(40);
    final QuadBatch outsideLines = new QuadBatch(2000);
    final QuadBatch glows = new QuadBatch(200);
    final QuadBatch boards = new QuadBatch(100);
    final QuadBatch walls = new QuadBatch(1500);

    /** The floor, as the glass mirrors it. */
    final QuadBatch mirroredBoards = new QuadBatch(10);

    /** Light that the floor and the glass give back. */
    final QuadBatch gleams = new QuadBatch(100);

    final QuadBatch lines = new QuadBatch(1000);
    final QuadBatch lettering = new QuadBatch(4);

    /** What lies between a camera behind the court and the players. */
    final QuadBatch glass = new QuadBatch(100);

    final QuadBatch glassLines = new QuadBatch(100);

    /** The edge of the surface along {@code edgeA}, this share of the way along {@code edgeB}. */
    static Line level(Surface surface, double share) {
        Vec3 start = surface.corner().plus(surface.edgeB(), share);
        return new Line(start, start.plus(surface.edgeA()));
    }

    /** A wall's colour as a polished floor mirrors it, fading over this depth. */
    void mirrorInTheFloor(Surface wall, double metres, ColorRGBA colour) {
        gleams.fade(level(wall, 0), Vec3.UP.times(-metres), wall.normal(), colour, ColorRGBA.BlackNoAlpha);
    }

    /** The front, right, back and left of a level rectangle round the court's middle line. */
    static List<Line> rectangle(double x, double y, double front, double back) {
        Vec3[] corners = {new Vec3(-x, y, front), new Vec3(x, y, front), new Vec3(x, y, back), new Vec3(-x, y, back)};
        return IntStream.range(0, 4)
                .mapToObj(i -> new Line(corners[i], corners[(i + 1) % 4]))
                .toList();
    }

    /** Of one of those sides. */
    static Vec3 inward(Line side) {
        return SceneMath.cross(side.to().minus(side.from()), Vec3.UP).unit();
    }
}
