package squash.sim.match;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;

/**
 * How long those on court have to get ready while others wait. In a knock-up the board's {@code nextAt} is otherwise
 * always just after the ball's opening, so a later one can carry the limit, in bytes that release 1.0.0 reads too.
 */
public final class ReadyClock {
    public static final int SECONDS = 30;

    /** From a knock-up ball's opening to the earliest notice of the next. */
    private static final double NEXT_FEED_SECONDS = 0.3;

    /** With nobody in line, a player's own window sits them out. The limit stays on the board this long for it. */
    static final double GRACE_SECONDS = 2;

    private ReadyClock() {}

    /** When whoever is still not ready loses their seat, if the clock is running. */
    public static Optional<CourtTime> runsOutAt(Board board) {
        return board.inPlay().stream()
                .findFirst()
                .filter(rally -> board.phase() == Board.Phase.KNOCK_UP)
                .filter(rally -> board.nextAt().isAfter(nextFeedAt(rally.opening())))
                .map(rally -> board.nextAt());
    }

    static CourtTime nextFeedAt(Opening feed) {
        return feed.at().plus(NEXT_FEED_SECONDS);
    }
}
