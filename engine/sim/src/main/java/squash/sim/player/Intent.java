package squash.sim.player;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Vec3;

/**
 * All that a person or a bot can do.
 *
 * @param direction along the floor; length 1 is top speed
 * @param shot the shot whose key is held
 * @param assist whether a preparing player is drawn toward the marker
 * @param asking for a let
 */
public record Intent(Vec3 direction, @Nullable Shot shot, Aim aim, boolean assist, Wishes wishes, LetRequest asking) {
    public static final Intent IDLE = new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.NONE, LetRequest.NO);

    /** The same movement and shot, with other requests to the referee. */
    public Intent with(Wishes otherWishes, LetRequest otherAsking) {
        return new Intent(direction, shot, aim, assist, otherWishes, otherAsking);
    }
}
