package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import java.util.List;
import squash.sim.court.Line;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;

/** The steel round a show court: four posts, the truss that they carry, its lamps, and the scoreboard's housing. */
public record LightingRig(CourtMeshes meshes, Size size) {
    private static final double CLEARANCE_METRES = 0.05;
    private static final double TRUSS_METRES = 0.36;
    private static final double LAMP_EVERY_METRES = 1.6;
    private static final ColorRGBA STEEL = Colours.ink(0x66728F);
    private static final ColorRGBA LAMP = Colours.ink(0xFFF8E8);

    /** The scoreboard's lower edge, over the front wall. */
    static Line scoreboard(Size size) {
        double y = size.height() - 0.72;
        return new Line(new Vec3(-2.4, y, -0.1), new Vec3(2.4, y, -0.1));
    }

    /** The scoreboard's height. */
    static final double SCOREBOARD_METRES = 0.8;

    /** The lamps that cast the players' shadows. */
    public static List<Vec3> keyLamps(Size size) {
        double y = Math.max(size.height() + 0.5, 0.6 * Math.max(size.width(), size.length()));
        return List.of(
                new Vec3(-0.35 * size.width(), y, 0.35 * size.length()),
                new Vec3(0.35 * size.width(), y, 0.45 * size.length()),
                new Vec3(0.1 * size.width(), y, 0.9 * size.length()));
    }

    void build() {
        double x = size.width() / 2 + CLEARANCE_METRES;

        double back = size.length() + CLEARANCE_METRES;
        for (Line side : CourtMeshes.rectangle(x, size.height() + 0.2, -CLEARANCE_METRES, back)) {
            Vec3 from = side.from();
            Vec3 toMiddle = new Vec3(-from.x(), 0, from.z() < 0 ? size.length() : 1).unit();
            meshes.outsideLines.stripe(from.flat(), from, toMiddle, 0.075, STEEL);
            meshes.outsideLines.stripe(from.flat(), from, toMiddle, 0.05, Colours.ink(0x232B4C));
            truss(from, side.to(), CourtMeshes.inward(side));
        }
        beams();
        Line low = scoreboard(size);
        ColorRGBA housing = Colours.ink(0x04060E);
        meshes.gleams.fade(low, Vec3.UP.times(SCOREBOARD_METRES), new Vec3(0, 0, 1), housing, housing);
    }

    private void truss(Vec3 from, Vec3 to, Vec3 inward) {
        Vec3 up = Vec3.UP.times(TRUSS_METRES);
        Vec3 along = to.minus(from);
        meshes.outsideLines.stripe(from, to, inward, 0.045, STEEL);
        meshes.outsideLines.stripe(from.plus(up), to.plus(up), inward, 0.045, STEEL);
        meshes.outsideLines.stripe(from.plus(up), to.plus(up), Vec3.UP, 0.06, STEEL);
        long struts = 2 * Math.round(along.length() / TRUSS_METRES / 2);
        for (int i = 0; i < struts; i++) {
            Vec3 start = from.plus(along, (double) i / struts).plus(up, i % 2);
            Vec3 end = from.plus(along, (i + 1.0) / struts).plus(up, 1 - i % 2);
            meshes.outsideLines.stripe(start, end, inward, 0.02, STEEL);
        }
        long lamps = Math.round(along.length() / LAMP_EVERY_METRES);
        for (int i = 0; i < lamps; i++) {
            Vec3 lamp = from.plus(along, (i + 0.5) / lamps);
            Vec3 half = along.unit().times(0.3);
            meshes.outsideLines.stripe(
                    lamp.minus(half),
                    lamp.plus(half),
                    inward.plus(Vec3.UP, -0.6).unit(),
                    0.13,
                    LAMP);
            meshes.glows.sprite(
                    lamp, inward.plus(new Vec3(0, 0, inward.z() < 0 ? 0 : 1)), 0.62, light(0xB8CCFF, 0.42f));
        }
    }

    /** Coloured spotlights high over the stands, and their beams in the haze. */
    private void beams() {
        var facing = new Vec3(0, 0, 1);
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i < 3; i++) {
                var spot = new Vec3(side * (size.width() / 2 + 2.2 + 3.1 * i), 6.3 + 0.1 * i, -4.5 + 0.8 * i);
                Vec3 foot = spot.flat().plus(SceneMath.RIGHT, side * (1.6 - 1.3 * i));
                int colour = i % 2 == 0 ? 0x3C78FF : 0xC040F0;
                for (int edge = -1; edge <= 1; edge += 2) {
                    meshes.hoardings.quad(
                            facing,
                            new QuadBatch.Corner(spot, light(colour, 0.42f)),
                            new QuadBatch.Corner(spot.plus(SceneMath.RIGHT, 0.1 * edge), ColorRGBA.BlackNoAlpha),
                            new QuadBatch.Corner(foot.plus(SceneMath.RIGHT, 1.5 * edge), ColorRGBA.BlackNoAlpha),
                            new QuadBatch.Corner(foot, light(colour, 0.04f)));
                }
                meshes.glows.sprite(spot, facing, 0.6, light(colour, 0.6f));
                meshes.glows.sprite(spot, facing, 0.15, LAMP);
            }
        }
    }

    /** It adds to what is behind it, and hides none of it. */
    private static ColorRGBA light(int rgb, float strength) {
        return Colours.ink(rgb).mult(strength).setAlpha(0);
    }
}
