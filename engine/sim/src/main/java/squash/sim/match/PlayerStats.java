package squash.sim.match;

import java.util.List;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * One player's match.
 *
 * @param level of a house bot; 0 for a person, and for a bot that joined, whose level the court is not told
 * @param side 1 or 2
 * @param replaced whether a substitute had their seat at the end
 * @param points their side's, summed over the games that were seen
 * @param winners their shots that bounced twice
 * @param errors their shots that were down or out, and their faults
 * @param fastest the speed at which their fastest shot left the racket, in m/s
 * @param distance metres run, from the first serve to the last call
 * @param onT seconds spent on the T while the ball was in play
 */
public record PlayerStats(
        Id id,
        String name,
        Colour colour,
        boolean bot,
        int level,
        int side,
        boolean replaced,
        int points,
        int games,
        int strikes,
        int winners,
        int errors,
        double fastest,
        double distance,
        double onT,
        List<Landing> landings) {

    /** A player is on the T within a long stride of it. Most wait a step behind the line. */
    public static final double T_RADIUS_METRES = 1.5;

    /** Where a shot first met the floor. One that was volleyed has none. */
    public record Landing(Vec3 point, boolean winner) {}

    public PlayerStats {
        landings = List.copyOf(landings);
    }

    public long fastestKmH() {
        return Math.round(fastest * 3.6);
    }
}
