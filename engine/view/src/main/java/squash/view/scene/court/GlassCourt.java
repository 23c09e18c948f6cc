package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import java.util.Comparator;
import java.util.function.BiFunction;
import squash.assets.Textures;
import squash.sim.court.Line;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;

/**
 * A show court: maple, walls of blue glass in panels, a lit tin, and a clear back wall with a door. The light is baked
 * into it. The front wall is the darkest and plainest part, since that is where the eye follows the ball.
 */
record GlassCourt(CourtMeshes meshes, Size size) {
    /** The lightest that the walls get: what a ball is seen against. */
    static final int WALL = 0x2B49BD;

    private static final int WALL_IN_SHADE = 0x0E1652;
    private static final double PANEL_METRES = 1.4;
    private static final double DOOR_METRES = 0.92;
    private static final double MIRRORED_METRES = 2.2;
    private static final ColorRGBA FLOOR_LINE = Colours.ink(0xD7263D);
    private static final ColorRGBA WALL_LINE = Colours.ink(0xFF5C7A);
    private static final ColorRGBA EDGE = Colours.ink(0xBFE6FF);
    private static final ColorRGBA STEEL = Colours.ink(0x9AA6C0);
    private static final ColorRGBA CLEAR = ColorRGBA.BlackNoAlpha;

    void build(Surface surface) {
        switch (surface.side()) {
            case FLOOR -> floor(surface);
            case CEILING -> {}
            default -> wall(surface);
        }
        for (Line line : surface.lines()) {
            ColorRGBA paint = surface.side() == Side.FLOOR ? FLOOR_LINE : WALL_LINE;
            meshes.lines.stripe(line.from(), line.to(), surface.normal(), Line.WIDTH_METRES, paint);
        }
    }

    private void floor(Surface floor) {
        meshes.boards.patch(
                CourtMeshes.level(floor, 0),
                CourtMeshes.level(floor, 1),
                Vec3.UP,
                Textures.MAPLE_METRES,
                point -> Colours.mix(0x8C82A0, 0xFFFFFF, light(point, Vec3.UP)));
        for (int side = -1; side <= 1; side += 2) {
            double wall = side * size.width() / 2;
            mirrorTheBoards(new Vec3(wall, 0, 0), new Vec3(wall, 0, size.length()), SceneMath.RIGHT.times(side));
            for (Line line : floor.lines()) {
                // The lines that meet a side wall run on in its glass.
                if (Math.abs(line.from().x() - wall) < 0.01
                        || Math.abs(line.to().x() - wall) < 0.01) {
                    var start = new Line(
                            new Vec3(wall, 0, line.from().z() - Line.WIDTH_METRES / 2),
                            new Vec3(wall, 0, line.from().z() + Line.WIDTH_METRES / 2));
                    meshes.gleams.fade(start, SceneMath.RIGHT.times(1.4 * side), Vec3.UP, FLOOR_LINE.mult(0.4f), CLEAR);
                }
            }
        }
    }

    private void mirrorTheBoards(Vec3 from, Vec3 to, Vec3 outward) {
        BiFunction<Vec3, Double, QuadBatch.Corner> corner = (foot, out) -> new QuadBatch.Corner(
                foot.plus(outward, out),
                Colours.ink(0xD8DCFF).mult(out == 0 ? 0.3f : 0),
                foot.plus(outward, -out).x() / Textures.MAPLE_METRES,
                foot.z() / Textures.MAPLE_METRES);
        meshes.mirroredBoards.quad(
                Vec3.UP,
                corner.apply(from, 0.0),
                corner.apply(to, 0.0),
                corner.apply(to, MIRRORED_METRES),
                corner.apply(from, MIRRORED_METRES));
    }

    private void wall(Surface wall) {
        Line foot = CourtMeshes.level(wall, 0);
        Line out = wall.lines().stream()
                .max(Comparator.comparing(line -> line.from().y()))
                .orElse(CourtMeshes.level(wall, 1));
        double tint = wall.side() == Side.FRONT ? 0.97 : wall.side() == Side.BACK ? 0.3 : 0.76;
        meshes.walls.patch(foot, out, wall.normal(), 1, point -> Colours.mix(
                        WALL_IN_SHADE, WALL, light(point, wall.normal()))
                .mult((float) (wall.side() == Side.FRONT ? tint : tint * (1.08 - 0.3 * point.z() / size.length()))));
        if (wall.side() == Side.BACK) {
            backWall(foot, out.from().minus(foot.from()), wall.normal());
            return;
        }
        meshes.mirrorInTheFloor(wall, 1.5, Colours.ink(WALL).mult(0.3f));
        panels(wall, foot, out);
        if (wall.side() == Side.FRONT) {
            tin(wall);
        }
    }

    /** Each panel is square at the top, so the glass comes down in steps over a sloping out line. */
    private void panels(Surface wall, Line foot, Line out) {
        Vec3 normal = wall.normal();
        long count = Math.round(wall.edgeA().length() / PANEL_METRES);
        for (int panel = 0; panel < count; panel++) {
            double near = (double) panel / count;
            double far = (panel + 1.0) / count;
            Vec3 a = SceneMath.between(out.from(), out.to(), near);
            Vec3 b = SceneMath.between(out.from(), out.to(), far);
            Vec3 top = Vec3.UP.times(Math.max(a.y(), b.y()) + 0.22);
            meshes.gleams.quad(
                    normal,
                    new QuadBatch.Corner(a, EDGE.mult(0.08f)),
                    new QuadBatch.Corner(b, EDGE.mult(0.08f)),
                    new QuadBatch.Corner(b.flat().plus(top), EDGE.mult(0.2f)),
                    new QuadBatch.Corner(a.flat().plus(top), EDGE.mult(0.2f)));
            meshes.lines.stripe(a.flat().plus(top), b.flat().plus(top), normal, 0.018, EDGE.mult(0.7f));
            float joint = wall.side() == Side.FRONT ? 0.1f : 0.34f;
            meshes.lines.stripe(b.flat(), b.flat().plus(top), normal, 0.016, EDGE.mult(joint));
            if (wall.side() != Side.FRONT) {
                // The lamps catch one edge of each panel, and a bolt holds it every metre or so.
                meshes.gleams.fade(
                        new Line(b.flat(), b), a.minus(b).flat().times(0.55), normal, EDGE.mult(0.07f), CLEAR);
                for (double y = 0.5; y < b.y() && panel + 1 < count; y += 1.1) {
                    Vec3 bolt = b.flat().plus(Vec3.UP, y);
                    Vec3 along = wall.edgeA().unit().times(0.06);
                    meshes.lines.stripe(bolt.minus(along), bolt.plus(along), normal, 0.035, STEEL.mult(0.55f));
                }
            }
        }
        meshes.lines.stripe(
                foot.from(),
                foot.to(),
                normal,
                0.03,
                Colours.ink(CourtMeshes.NIGHT).mult(0.7f));
        meshes.lines.stripe(foot.from(), foot.from().plus(Vec3.UP, out.from().y()), normal, 0.03, EDGE.mult(0.3f));
    }

    private void tin(Surface wall) {
        Line foot = CourtMeshes.level(wall, 0);
        double top =
                wall.lines().stream().mapToDouble(line -> line.from().y()).min().orElse(Regulation.TIN_TOP);
        ColorRGBA lit = Colours.ink(0xE0246E);
        meshes.gleams.fade(foot, Vec3.UP.times(top), wall.normal(), Colours.ink(0x5A1268), lit);
        meshes.gleams.fade(
                CourtMeshes.level(wall, top / size.height()),
                Vec3.UP.times(0.3),
                wall.normal(),
                lit.mult(0.22f),
                CLEAR);
        meshes.mirrorInTheFloor(wall, 1.7 * top, lit.mult(0.4f));
        for (int way = 1; way >= -1; way -= 2) {
            meshes.lettering.picture(
                    new Vec3(-1.52, 0.42 * way, 0),
                    new Vec3(3.04, 0, 0),
                    new Vec3(0, -0.38 * way, 0),
                    wall.normal(),
                    ColorRGBA.White.mult(way > 0 ? 1 : 0.2f));
        }
    }

    /** From behind it is kept faint, since the whole game is seen through it. */
    private void backWall(Line foot, Vec3 up, Vec3 inward) {
        Vec3 middle = SceneMath.between(foot.from(), foot.to(), 0.5);
        double half = size.width() / 2;
        double door = DOOR_METRES / 2;
        for (int side = -1; side <= 1; side += 2) {
            for (double x : new double[] {door, (door + half) / 2}) {
                Vec3 base = middle.plus(SceneMath.RIGHT, side * x);
                bothSides(base, base.plus(up), inward, 0.008, EDGE.mult(x == door ? 0.4f : 0.25f));
                bothSides(base, base.plus(Vec3.UP, 0.07), inward, 0.07, STEEL);
            }
            Vec3 corner = middle.plus(SceneMath.RIGHT, side * half);
            bothSides(corner, corner.plus(up), inward, 0.04, STEEL);
            meshes.glass.fade(
                    new Line(corner, corner.plus(up)),
                    SceneMath.RIGHT.times(-0.5 * side),
                    inward.times(-1),
                    EDGE.mult(0.14f),
                    CLEAR);
        }
        for (double y : new double[] {0.3, 1.85}) {
            Vec3 hinge = middle.plus(new Vec3(-door, y, 0));
            bothSides(
                    hinge.plus(SceneMath.RIGHT, -0.035),
                    hinge.plus(SceneMath.RIGHT, 0.035),
                    inward,
                    0.03,
                    STEEL.mult(0.45f));
        }
        Vec3 handle = middle.plus(new Vec3(door - 0.06, 0.95, 0));
        bothSides(handle, handle.plus(Vec3.UP, 0.16), inward, 0.02, STEEL.mult(0.75f));
        meshes.glassLines.stripe(foot.from().plus(up), foot.to().plus(up), inward.times(-1), 0.014, EDGE.mult(0.35f));
        bothSides(foot.from(), foot.to(), inward, 0.05, STEEL);
    }

    private void bothSides(Vec3 from, Vec3 to, Vec3 inward, double width, ColorRGBA colour) {
        meshes.lines.stripe(from, to, inward, width, colour);
        meshes.glassLines.stripe(from, to, inward.times(-1), width, colour);
    }

    /** From 0 to 1: brightest under the lamps over mid-court, and dimmer where surfaces meet. */
    private double light(Vec3 point, Vec3 normal) {
        double open = openness(size.width() / 2 - Math.abs(point.x()), normal.x())
                * openness(point.y(), normal.y())
                * openness(point.z(), normal.z());
        Vec3 fromLamps = point.minus(new Vec3(0, 1.9, 0.42 * size.length()));
        double along = fromLamps.plus(normal, -fromLamps.dot(normal)).length();
        return open * (1.03 - (normal.z() == 0 ? 0.009 : 0.03) * along * along);
    }

    private static double openness(double metresToWall, double sameWall) {
        return sameWall != 0 ? 1 : 1 - 0.2 * Math.exp(-metresToWall / 0.55) - 0.1 * Math.exp(-metresToWall / 0.08);
    }
}
