package squash.sim.player;

import org.jspecify.annotations.Nullable;

/**
 * What a player asks of the referee. Each is a state, held for as long as it is wanted.
 *
 * @param ready to end the knock-up
 * @param pauses granted once every person on court or in line asks
 * @param freshBall in the knock-up; half a second of it is enough
 * @param box where to serve from, when the choice is theirs
 * @param side in doubles, the side to play on, 1 or 2, before a match; 0 for either
 * @param appeal for a let; the athlete makes it, from an intent that asks
 */
public record Wishes(
        boolean ready,
        boolean sitsOut,
        boolean pauses,
        boolean freshBall,
        @Nullable ServiceBox box,
        int side,
        @Nullable Appeal appeal) {
    public static final Wishes NONE = new Wishes(false, false, false, false, null, 0, null);
    public static final Wishes READY = new Wishes(true, false, false, false, null, 0, null);

    public Wishes with(@Nullable Appeal made) {
        return new Wishes(ready, sitsOut, pauses, freshBall, box, side, made);
    }

    public Wishes pausing() {
        return new Wishes(ready, sitsOut, true, freshBall, box, side, appeal);
    }
}
