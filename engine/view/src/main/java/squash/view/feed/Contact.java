package squash.view.feed;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/**
 * A ball meeting something, to be seen and heard.
 *
 * @param surface null for a racket or a knock
 * @param speed off the racket, or into the surface or the other ball, in m/s
 */
public record Contact(CourtTime at, Vec3 point, @Nullable Surface surface, double speed, Kind kind) {
    /** What sets a contact apart. */
    public enum Kind {
        PLAIN,
        /** Two balls met, at this point between them. */
        KNOCK,
        /** It comes on top of a strike's plain contact, since the network may tell of the timing a moment later. */
        PERFECT,
        /** A good shot has landed where a wall meets the floor, and rolls. */
        NICK
    }

    public boolean isOn(Side side) {
        return surface != null && surface.side() == side;
    }
}
