package squash.view.feed;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/**
 * A ball meeting something, to be seen and heard.
 *
 * @param surface null for a racket
 * @param speed off the racket, or into the surface, in m/s
 */
public record Contact(CourtTime at, Vec3 point, @Nullable Surface surface, double speed) {}
