package squash.net.protocol;

import java.util.Map;
import squash.sim.court.Id;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Tournament;

/**
 * A tournament, as a process has it to show.
 *
 * @param steward the process that keeps its record
 * @param away the entrants who have dropped out, as far as this process knows, and the seconds that each has left
 * @param waits whether too few of those who are still in are heard for anything to be decided
 */
public record TournamentProgress(Id id, Draw draw, Id steward, Map<String, Integer> away, boolean waits)
        implements Event {
    /** What a process says while it waits. */
    public static final String WAITING = "Too few entrants can be heard to decide anything. Waiting for them";

    public TournamentProgress {
        away = Map.copyOf(away);
    }

    public Tournament tournament() {
        return draw.tournament();
    }
}
