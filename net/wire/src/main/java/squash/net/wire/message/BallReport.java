package squash.net.wire.message;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * A ball's state at its header's time: from the ball, or from a member who was asked to bear witness.
 *
 * @param chapters the latest rally, after any that ended in the last few seconds
 * @param sealedUntil where balls collide, its latest rally takes no further strike up to then; elsewhere zero
 */
public record BallReport(
        Id ball,
        String name,
        Vec3 position,
        Vec3 velocity,
        Vec3 acceleration,
        List<RallyHistory> chapters,
        CourtTime sealedUntil)
        implements Message {
    public static final int MAX_RALLIES = 3;

    /** In all its rallies together. */
    public static final int MAX_STROKES = 16;

    public BallReport {
        position = position.toFloats();
        velocity = velocity.toFloats();
        acceleration = acceleration.toFloats();
        chapters = List.copyOf(chapters);
    }

    @Override
    public Type type() {
        return Type.BALL;
    }
}
