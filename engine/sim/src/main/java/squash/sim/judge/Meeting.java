package squash.sim.judge;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;

/**
 * Two balls meeting, at the precision of the wire.
 *
 * @param normal from the first ball's centre to the second's
 * @param credit who last struck either; nobody if neither has been struck
 */
public record Meeting(CourtTime at, Vec3 normal, Id credit, Ball first, Ball second) {
    /** One ball's centre, and its velocity just after. */
    public record Ball(Id id, Vec3 point, Vec3 velocity) {
        public Ball {
            point = point.toFloats();
            velocity = velocity.toFloats();
        }
    }

    public Meeting {
        normal = normal.toFloats();
    }

    /** Elastic, between equal masses: they swap their speeds along the normal. A ball goes before a wall. */
    static Meeting of(CourtTime at, Id firstBall, Flight first, Id secondBall, Flight second) {
        Vec3 one = first.velocityBefore(at);
        Vec3 other = second.velocityBefore(at);
        Vec3 normal = second.positionAt(at).minus(first.positionAt(at)).unit();
        double closing = one.minus(other).dot(normal);
        Id credit = Stream.of(first.stroke(), second.stroke())
                .filter(stroke -> !stroke.by().equals(Id.NOBODY))
                .max(Comparator.comparing(Stroke::at))
                .map(Stroke::by)
                .orElse(Id.NOBODY);
        return new Meeting(
                at,
                normal,
                credit,
                new Ball(firstBall, first.positionAt(at), one.plus(normal, -closing)),
                new Ball(secondBall, second.positionAt(at), other.plus(normal, closing)));
    }

    /** What these meetings do to one ball, as strokes that have no number yet. Each one's normal pushes that ball. */
    public static List<Stroke> knocksOf(Id ball, List<Meeting> meetings) {
        return meetings.stream()
                .filter(meeting -> meeting.involves(ball))
                .map(meeting -> meeting.knockOf(ball))
                .toList();
    }

    public boolean involves(Id ball) {
        return first.id().equals(ball) || second.id().equals(ball);
    }

    private Stroke knockOf(Id ball) {
        boolean isFirst = first.id().equals(ball);
        Ball own = isFirst ? first : second;
        return new Stroke(0, at, credit, own.point(), Hit.ofBall(normal.times(isFirst ? -1 : 1)), own.velocity());
    }
}
