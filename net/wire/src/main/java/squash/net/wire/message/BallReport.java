package squash.net.wire.message;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.rules.Opening;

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

    /**
     * The end of one rally's history, as its ball tells it.
     *
     * @param index counts the ball's rallies
     * @param strokes the last few in a row, without stroke 0, which follows from the opening
     * @param finalUntil the strokes and impacts up to this instant are final, and later ones provisional
     * @param excused who, since the last final stroke, had a strike refused or went unheard up to that instant
     */
    public record RallyHistory(
            int index, Opening opening, List<Stroke> strokes, CourtTime finalUntil, List<Id> excused) {
        public RallyHistory {
            strokes = List.copyOf(strokes);
            excused = List.copyOf(excused);
        }
    }
}
