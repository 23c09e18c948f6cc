package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/**
 * What only a player's own process knows of them.
 *
 * @param seat its number in the process, which stays the same as others come and go
 * @param marker where they should stand, when it is their turn
 * @param poorShot their last swing, if it was one
 */
public record LocalPlayer(
        int seat, Id id, @Nullable Marker marker, @Nullable PoorShot poorShot) {}
