package squash.net.wire.message;

import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;

/** The terrain has seen the flight of the stroke with this {@code mark} meet a surface. */
public record ImpactReport(Id ball, int mark, CourtTime at, Side surface, Vec3 point, Vec3 normal, double factor)
        implements Message {
    public ImpactReport {
        point = point.toFloats();
        normal = normal.toFloats();
        factor = (float) factor + 0.0;
    }

    public static ImpactReport of(Id ball, int mark, Impact impact) {
        return new ImpactReport(
                ball,
                mark,
                impact.at(),
                impact.side(),
                impact.point(),
                impact.surface().normal(),
                impact.factor());
    }
}
