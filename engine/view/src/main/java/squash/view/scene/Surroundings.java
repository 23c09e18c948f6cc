package squash.view.scene;

import com.jme3.math.ColorRGBA;
import java.util.Random;
import squash.sim.court.Size;
import squash.sim.court.Vec3;

/** What lies outside a court: the light that it spills on the ground, and in arcade a grid under the stars. */
record Surroundings(Scenery scenery, Size size) {
    private static final int WEDGES = 24;
    private static final int GRID_LINES = 16;
    private static final int STARS = 260;

    void hall() {
        glow(new Vec3(0, 0, 0.85 * size.length()), 1.05 * size.width(), 0x38456E);
    }

    void space() {
        double span = Size.REGULATION.length() * Cameras.magnification(size);
        var centre = new Vec3(0, 0, size.length() / 2);
        glow(centre, 1.25 * span, 0x231C5C);
        double cell = span / 6;
        for (int i = -GRID_LINES; i <= GRID_LINES; i++) {
            for (int j = -GRID_LINES; j < GRID_LINES; j++) {
                ColorRGBA ink = Palette.ink(0x7A5CFF)
                        .mult((float) (0.3 * Space.clamp(1 - Math.hypot(i, j + 0.5) / GRID_LINES)));
                if (ink.a > 0) {
                    scenery.outsideLines.stripe(
                            centre.plus(new Vec3(i, 0, j), cell),
                            centre.plus(new Vec3(i, 0, j + 1), cell),
                            Vec3.UP,
                            cell / 70,
                            ink);
                    scenery.outsideLines.stripe(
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
            Vec3 way = Space.turned(new Vec3(0, random.nextDouble(0.06, 0.7), -1), random.nextDouble(-1.3, 1.3));
            Vec3 place = centre.plus(way, 3 * span);
            double width = span * random.nextDouble(0.004, 0.011);
            ColorRGBA ink = Palette.ink(0xCFD8FF).mult(random.nextFloat(0.15f, 0.7f));
            scenery.outsideLines.stripe(
                    place, place.plus(Vec3.UP, width), way.flat().unit().times(-1), width, ink);
        }
    }

    /** A disc on the ground that fades into the night. */
    private void glow(Vec3 centre, double radius, int rgb) {
        double[] rings = {0, 0.5, 0.7, 0.86, 1};
        for (int wedge = 0; wedge < WEDGES; wedge++) {
            Vec3 from = Space.turned(Space.RIGHT, 2 * Math.PI * wedge / WEDGES).times(radius);
            Vec3 to = Space.turned(from, 2 * Math.PI / WEDGES);
            for (int i = 1; i < rings.length; i++) {
                ColorRGBA inner = Palette.mix(Scenery.NIGHT, rgb, Math.pow(1 - rings[i - 1] * rings[i - 1], 2));
                ColorRGBA outer = Palette.mix(Scenery.NIGHT, rgb, Math.pow(1 - rings[i] * rings[i], 2));
                scenery.outside.quad(
                        Vec3.UP,
                        new Sheet.Corner(centre.plus(from, rings[i - 1]), inner, 0, 0),
                        new Sheet.Corner(centre.plus(from, rings[i]), outer, 0, 0),
                        new Sheet.Corner(centre.plus(to, rings[i]), outer, 0, 0),
                        new Sheet.Corner(centre.plus(to, rings[i - 1]), inner, 0, 0));
            }
        }
    }
}
