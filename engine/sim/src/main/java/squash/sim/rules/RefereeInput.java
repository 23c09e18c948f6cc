package squash.sim.rules;

import java.util.List;
import java.util.Map;
import squash.sim.court.Id;
import squash.sim.interference.Track;

/**
 * What a referee may look at: the players and balls in the order they joined, and the balls' final histories.
 *
 * @param tracks where the players have been, on a court that calls interference
 */
public record RefereeInput(
        List<RosterPlayer> players, List<Id> balls, List<FinalRally> ledgers, Map<Id, Track> tracks) {
    public RefereeInput(List<RosterPlayer> players, List<Id> balls, List<FinalRally> ledgers) {
        this(players, balls, ledgers, Map.of());
    }
}
