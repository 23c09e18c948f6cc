package squash.sim.player;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * A striker's "Let, please", at the precision of the wire.
 *
 * @param answers the mark of the stroke that they leave unplayed
 * @param heading of the shot that they held back, or zero
 * @param lateSeconds how long after that stroke they learnt of it
 * @param seen where their screen had the opponents
 */
public record Appeal(int answers, CourtTime at, Vec3 heading, double lateSeconds, Map<Id, Vec3> seen) {
    public static final int MAX_SEEN = 2;
    public static final double MAX_LATE_SECONDS = 1;

    public Appeal {
        heading = heading.toFloats();
        lateSeconds = (float) Math.max(0, Math.min(MAX_LATE_SECONDS, lateSeconds));
        var places = new TreeMap<Id, Vec3>();
        seen.forEach((player, place) -> places.put(player, place.toFloats()));
        seen = Collections.unmodifiableMap(places);
    }
}
