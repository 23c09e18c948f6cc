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
 */
public record TournamentProgress(Id id, Draw draw, Id steward, Map<String, Integer> away) implements Event {
    public TournamentProgress {
        away = Map.copyOf(away);
    }

    public Tournament tournament() {
        return draw.tournament();
    }
}
