package squash.view.scene;

import squash.sim.court.Line;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/** The unmoving parts of a court, while they are being built. */
final class Scenery {
    static final int NIGHT = 0x0C101C;

    final Sheet outside = new Sheet(100);
    final Sheet outsideLines = new Sheet(2000);
    final Sheet boards = new Sheet(100);
    final Sheet walls = new Sheet(1500);
    final Sheet lines = new Sheet(1000);
    final Sheet lettering = new Sheet(1);
    final Sheet glass = new Sheet(100);
    final Sheet glassLines = new Sheet(100);

    /** The edge of the surface along {@code edgeA}, this share of the way along {@code edgeB}. */
    static Line level(Surface surface, double share) {
        Vec3 start = surface.corner().plus(surface.edgeB(), share);
        return new Line(start, start.plus(surface.edgeA()));
    }
}
