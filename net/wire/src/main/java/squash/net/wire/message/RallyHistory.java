package squash.net.wire.message;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Stroke;
import squash.sim.rules.Opening;

/**
 * The end of one rally's history, as its ball tells it.
 *
 * @param index counts the ball's rallies
 * @param strokes the last few in a row, without stroke 0, which follows from the opening
 * @param finalUntil the strokes and impacts up to this instant are final, and later ones provisional
 * @param excused who, since the last final stroke, had a strike refused or went unheard up to that instant
 */
public record RallyHistory(int index, Opening opening, List<Stroke> strokes, CourtTime finalUntil, List<Id> excused) {
    public RallyHistory {
        strokes = List.copyOf(strokes);
        excused = List.copyOf(excused);
    }
}
