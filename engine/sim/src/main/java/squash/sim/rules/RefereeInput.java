package squash.sim.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.interference.Track;

/**
 * What a referee may look at: the players and balls in the order they joined, and the balls' final histories.
 *
 * @param tracks where the players have been, on a court that calls interference
 * @param timedOut those who have lately lost their place on the roster by staying silent
 */
public record RefereeInput(
        List<RosterPlayer> players,
        List<Id> balls,
        List<FinalRally> finalRallies,
        Map<Id, Track> tracks,
        Set<Id> timedOut) {
    public Optional<RosterPlayer> player(Id id) {
        return players.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    /** Whether this player is on the roster, and is so. */
    public boolean is(Id id, Predicate<RosterPlayer> so) {
        return player(id).filter(so).isPresent();
    }

    public Stream<RosterPlayer> present() {
        return players.stream().filter(player -> !player.away());
    }

    public Optional<FinalRally> finalRallyOf(Opening opening) {
        return finalRallies.stream()
                .filter(known -> known.rally().opening().equals(opening))
                .findFirst();
    }
}
