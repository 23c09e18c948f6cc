package squash.view.scene.court;

import static squash.view.scene.court.CourtMeshes.inward;

import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.Random;
import squash.assets.CrowdTexture;
import squash.sim.court.Line;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;

/** The arena round a show court: its floor, lit hoardings, and rows of people that rise into the dark. */
record Stands(CourtMeshes meshes, Size size) {
    private static final int ROWS = 12;
    private static final double ROW_METRES = 0.8;
    private static final double RISE_METRES = 0.5;
    private static final double SEAT_METRES = 0.64;
    private static final double AISLE_EVERY_METRES = 7;
    private static final double HOARDING_METRES = 0.75;
    private static final List<Integer> SHIRTS =
            List.of(0xE8E8EE, 0x2C3550, 0x5878B8, 0xB83C48, 0x8890A0, 0x22242C, 0xD0B070, 0x3C8878, 0x8A5CA8, 0xC8D4E8);

    void build() {
        List<Line> inner = ring(0, 0);
        meshes.outside.patch(
                inner.get(0), new Line(inner.get(2).to(), inner.get(2).from()), Vec3.UP, 1, this::spill);
        var random = new Random(1);
        for (int row = ROWS - 1; row >= 0; row--) {
            double light = 0.62 * Math.pow(0.84, row);
            for (Line edge : ring(ROW_METRES * (row + 1), RISE_METRES * row)) {
                ColorRGBA step = Colours.mix(CourtMeshes.NIGHT, 0x232B58, light);
                Vec3 up = Vec3.UP.times(RISE_METRES);
                meshes.outside.fade(edge, up, inward(edge), Colours.ink(CourtMeshes.NIGHT), step);
                seats(edge, light, random);
            }
        }
        inner.forEach(this::hoarding);
    }

    /** The front, right, back and left of a rectangle this much wider than the arena's floor, at that height. */
    private List<Line> ring(double wider, double y) {
        return CourtMeshes.rectangle(size.width() / 2 + 1.9 + wider, y, -2.6 - wider, size.length() + 4.6 + wider);
    }

    /** The court's light, on the floor round it. */
    private ColorRGBA spill(Vec3 point) {
        double x = Math.max(0, Math.abs(point.x()) - size.width() / 2);
        double z = Math.max(0, Math.abs(point.z() - size.length() / 2) - size.length() / 2);
        return Colours.mix(0x0B0F26, 0x2A357A, Math.exp(-Math.hypot(x, z) / 1.5));
    }

    /** From the ends to the middle, so that the nearer person is drawn over the further. */
    private void seats(Line edge, double light, Random random) {
        Vec3 along = edge.to().minus(edge.from()).unit();
        Vec3 middle = SceneMath.between(edge.from(), edge.to(), 0.5).plus(inward(edge), 0.3);
        Vec3 court = new Vec3(0, 0, 0.85 * size.length());
        for (double out = edge.from().distanceTo(edge.to()) / 2 - 0.4; out > 0; out -= SEAT_METRES) {
            for (int side = -1; side <= 1; side += 2) {
                boolean aisle = Math.abs(out % AISLE_EVERY_METRES - AISLE_EVERY_METRES / 2) < 0.45;
                if (!aisle && random.nextInt(14) > 0) {
                    Vec3 seat = middle.plus(along, side * out + random.nextDouble(-0.07, 0.07));
                    person(seat, court.minus(seat).flat().unit().plus(inward(edge), 0.6), light, random);
                }
            }
        }
    }

    private void person(Vec3 seat, Vec3 facing, double light, Random random) {
        ColorRGBA shirt = Colours.ink(SHIRTS.get(random.nextInt(SHIRTS.size())));
        shirt.a = (float) (light * random.nextDouble(0.75, 1.1));
        double tall = random.nextDouble(1.1, 1.28);
        Vec3 half = SceneMath.cross(Vec3.UP, facing).unit().times(tall / 3);
        Vec3 lap = seat.plus(Vec3.UP, 0.4);
        Vec3 top = lap.plus(Vec3.UP, tall);
        double left = random.nextInt(500) + 0.004;
        double right = left + 1.0 / CrowdTexture.POSES - 0.008;
        double upper = (double) random.nextInt(CrowdTexture.BUILDS) / CrowdTexture.BUILDS + 0.008;
        double lower = upper + 1.0 / CrowdTexture.BUILDS - 0.012;
        meshes.crowd.quad(
                facing,
                new QuadBatch.Corner(top.minus(half), shirt, left, upper),
                new QuadBatch.Corner(top.plus(half), shirt, right, upper),
                new QuadBatch.Corner(lap.plus(half), shirt, right, lower),
                new QuadBatch.Corner(lap.minus(half), shirt, left, lower));
    }

    private void hoarding(Line edge) {
        Vec3 normal = inward(edge);
        Vec3 up = Vec3.UP.times(HOARDING_METRES);
        meshes.hoardings.fade(edge, up, normal, Colours.ink(0x120F3A), Colours.ink(0x3A1E8C));
        meshes.outsideLines.stripe(edge.from().plus(up), edge.to().plus(up), normal, 0.035, Colours.ink(0x58D6FF));
        Vec3 along = edge.to().minus(edge.from());
        long signs = Math.round(along.length() / 4.6);
        Vec3 across = along.unit().times(3.2);
        for (int sign = 0; sign < signs; sign++) {
            Vec3 corner = edge.from()
                    .plus(along, (sign + 0.5) / signs)
                    .plus(across, -0.5)
                    .plus(up, 0.78);
            meshes.hoardingLettering.picture(
                    corner,
                    across,
                    Vec3.UP.times(-0.4),
                    normal,
                    Colours.ink(0xBFE6FF).mult(0.75f));
        }
    }
}
