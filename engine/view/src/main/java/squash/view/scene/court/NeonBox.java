package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.Random;
import squash.sim.court.Line;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;

/** A neon box in the dark, of any size: a grid on each wall that is there, and nothing where one is missing. */
record NeonBox(CourtMeshes meshes, Size size) {
    private static final int CYAN = 0x4DE8FF;
    private static final int PINK = 0xFF5CC8;
    private static final int LIGHT_BARS = 6;
    private static final int WEDGES = 24;
    private static final int GRID_LINES = 16;
    private static final int STARS = 260;

    /** Lines thicken with the court, because the camera stands back. */
    private double lineMetres() {
        return 0.018 * SceneMath.magnification(size);
    }

    void build(List<Surface> surfaces) {
        surfaces.forEach(this::wall);
        surroundings();
    }

    private void wall(Surface surface) {
        meshes.walls.patch(
                CourtMeshes.level(surface, 0),
                CourtMeshes.level(surface, 1),
                surface.normal(),
                1,
                point -> shade(surface.side(), point));
        if (surface.normal().y() == 0 && surface.side() != Side.BACK) {
            meshes.mirrorInTheFloor(
                    surface,
                    0.35 * size.height(),
                    Colours.ink(surface.side() == Side.FRONT ? PINK : CYAN)
                            .mult(surface.side() == Side.FRONT ? 0.3f : 0.12f));
        }
        ColorRGBA neon = Colours.ink(surface.side() == Side.FRONT ? PINK : CYAN);
        float strength = surface.side() == Side.FRONT || surface.side() == Side.FLOOR ? 0.34f : 0.16f;
        grid(surface, surface.edgeA(), surface.edgeB(), neon, strength);
        grid(surface, surface.edgeB(), surface.edgeA(), neon, strength);
        if (surface.side() == Side.FRONT) {
            double wide = Math.min(0.6 * size.width(), size.height());
            var corner = new Vec3(-wide / 2, 0.95 * size.height(), 0);
            meshes.lettering.picture(
                    corner, new Vec3(wide, 0, 0), Vec3.UP.times(-wide / 8), surface.normal(), neon.mult(0.8f));
        } else if (surface.normal().x() != 0) {
            lightBars(surface);
        } else if (surface.side() == Side.BACK) {
            Line foot = CourtMeshes.level(surface, 0);
            Vec3 outward = surface.normal().times(-1);
            for (int bar = 1; bar <= 3; bar++) {
                Vec3 up = Vec3.UP.times(5 * bar * lineMetres());
                meshes.glassLines.stripe(
                        foot.from().plus(up), foot.to().plus(up), outward, lineMetres(), neon.mult(0.8f - 0.2f * bar));
            }
        }
    }

    /** Slanting tubes high on a side wall, out of the ball's usual way, and their glow. */
    private void lightBars(Surface wall) {
        Line low = CourtMeshes.level(wall, 0.5);
        Line high = CourtMeshes.level(wall, 0.86);
        for (int bar = 0; bar < LIGHT_BARS; bar++) {
            double share = (bar + 0.4) / LIGHT_BARS;
            var tube = new Line(
                    SceneMath.between(low.from(), low.to(), share),
                    SceneMath.between(high.from(), high.to(), share + 0.4 / LIGHT_BARS));
            ColorRGBA neon = Colours.mix(PINK, CYAN, share);
            for (int way = -1; way <= 1; way += 2) {
                Vec3 spread = wall.edgeA().times(0.3 * way / LIGHT_BARS);
                meshes.gleams.fade(tube, spread, wall.normal(), neon.mult(0.24f), ColorRGBA.BlackNoAlpha);
            }
            meshes.lines.stripe(tube.from(), tube.to(), wall.normal(), 4 * lineMetres(), neon.mult(0.9f));
        }
    }

    private void grid(Surface surface, Vec3 across, Vec3 along, ColorRGBA neon, float strength) {
        long cells = Math.max(2, Math.round(across.length() / Math.max(1, Math.rint(SceneMath.magnification(size)))));
        for (long i = 0; i <= cells; i++) {
            Vec3 from = surface.corner().plus(across, (double) i / cells);
            Vec3 to = from.plus(along);
            if (i == 0 || i == cells) {
                meshes.lines.stripe(from, to, surface.normal(), 7 * lineMetres(), neon.mult(0.4f * strength));
                meshes.lines.stripe(from, to, surface.normal(), 2 * lineMetres(), neon.mult(Math.min(1, 3 * strength)));
            } else {
                meshes.lines.stripe(from, to, surface.normal(), lineMetres(), neon.mult(strength));
            }
        }
    }

    private ColorRGBA shade(Side side, Vec3 point) {
        double height = point.y() / size.height();
        double depth = point.z() / size.length();
        double middle = 1 - Math.pow(2 * point.x() / size.width(), 2);
        return switch (side) {
            case FLOOR -> Colours.mix(0x27307E, 0x5560D8, 0.3 * middle + 0.7 * (1 - depth));
            case FRONT -> Colours.mix(0x2E1A62, 0x9440B4, 0.25 * middle + 0.75 * (1 - height));
            default -> Colours.mix(0x10142E, 0x343A96, (1 - height) * (1 - 0.6 * depth));
        };
    }

    /** The light that the court spills on the ground, and a grid under the stars. */
    private void surroundings() {
        double span = Size.REGULATION.length() * SceneMath.magnification(size);
        var centre = new Vec3(0, 0, size.length() / 2);
        glow(centre, 1.25 * span, 0x231C5C);
        double cell = span / 6;
        for (int i = -GRID_LINES; i <= GRID_LINES; i++) {
            for (int j = -GRID_LINES; j < GRID_LINES; j++) {
                ColorRGBA ink = Colours.ink(0x7A5CFF)
                        .mult((float) (0.3 * SceneMath.clamp(1 - Math.hypot(i, j + 0.5) / GRID_LINES)));
                if (ink.a > 0) {
                    meshes.outsideLines.stripe(
                            centre.plus(new Vec3(i, 0, j), cell),
                            centre.plus(new Vec3(i, 0, j + 1), cell),
                            Vec3.UP,
                            cell / 70,
                            ink);
                    meshes.outsideLines.stripe(
                            centre.plus(new Vec3(j, 0, i), cell),
                            centre.plus(new Vec3(j + 1, 0, i), cell),
                            Vec3.UP,
                            cell / 70,
                            ink);
                }
            }
        }
        var random = new Random(1);
        for (int star = 0; star < STARS; star++) {
            Vec3 way = SceneMath.turned(new Vec3(0, random.nextDouble(0.06, 0.7), -1), random.nextDouble(-1.3, 1.3));
            Vec3 place = centre.plus(way, 3 * span);
            double width = span * random.nextDouble(0.004, 0.011);
            ColorRGBA ink = Colours.ink(0xCFD8FF).mult(random.nextFloat(0.15f, 0.7f));
            meshes.outsideLines.stripe(
                    place, place.plus(Vec3.UP, width), way.flat().unit().times(-1), width, ink);
        }
    }

    /** A disc on the ground that fades into the night. */
    private void glow(Vec3 centre, double radius, int rgb) {
        double[] rings = {0, 0.5, 0.7, 0.86, 1};
        for (int wedge = 0; wedge < WEDGES; wedge++) {
            Vec3 from = SceneMath.turned(SceneMath.RIGHT, 2 * Math.PI * wedge / WEDGES)
                    .times(radius);
            Vec3 to = SceneMath.turned(from, 2 * Math.PI / WEDGES);
            for (int i = 1; i < rings.length; i++) {
                ColorRGBA inner = Colours.mix(CourtMeshes.NIGHT, rgb, Math.pow(1 - rings[i - 1] * rings[i - 1], 2));
                ColorRGBA outer = Colours.mix(CourtMeshes.NIGHT, rgb, Math.pow(1 - rings[i] * rings[i], 2));
                meshes.outside.quad(
                        Vec3.UP,
                        new QuadBatch.Corner(centre.plus(from, rings[i - 1]), inner),
                        new QuadBatch.Corner(centre.plus(from, rings[i]), outer),
                        new QuadBatch.Corner(centre.plus(to, rings[i]), outer),
                        new QuadBatch.Corner(centre.plus(to, rings[i - 1]), inner));
            }
        }
    }
}
