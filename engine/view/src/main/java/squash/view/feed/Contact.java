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
 * @param knock whether two balls met, at this point between them
 */
public record Contact(CourtTime at, Vec3 point, @Nullable Surface surface, double speed, boolean knock) {

    public boolean isOn(Side side) {
        return surface != null && surface.side() == side;
    }
}
