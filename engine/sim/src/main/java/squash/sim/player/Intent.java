package squash.sim.player;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;

/**
 * All that a person or a bot can do.
 *
 * @param direction along the floor; length 1 is top speed
 * @param shot the shot whose key is held
 * @param assist whether a preparing player is drawn toward the marker
 * @param asking for a let
 * @param letGoAt when a shot's key last came up, by the clock of whatever holds that key; null for when this is heard
 */
public record Intent(
        Vec3 direction,
        @Nullable Shot shot,
        Aim aim,
        boolean assist,
        Wishes wishes,
        LetRequest asking,
        @Nullable CourtTime letGoAt) {
    public static final Intent IDLE = new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.NONE, LetRequest.NO);

    public Intent(Vec3 direction, @Nullable Shot shot, Aim aim, boolean assist, Wishes wishes, LetRequest asking) {
        this(direction, shot, aim, assist, wishes, asking, null);
    }

    /** The same movement and shot, with other requests to the referee. */
    public Intent with(Wishes otherWishes, LetRequest otherAsking) {
        return new Intent(direction, shot, aim, assist, otherWishes, otherAsking, letGoAt);
    }

    /** The same, with the shot's key let go at that instant. */
    public Intent lettingGo(CourtTime at) {
        return new Intent(direction, null, aim, assist, wishes, asking, at);
    }
}
