package squash.net.protocol.node;

import squash.net.protocol.Timing;

/** When a player repeats its latest move on the group: often enough that hardly any is lost, and then on the beat. */
final class MoveRepeats {
    /** Less than the delay of a move, so that the first repeat still comes before it begins. */
    private static final double QUICK_SECONDS = 0.02;
    /** One more comes this much later, for a burst of loss. */
    private static final double LAST_SECONDS = 0.12;
    /** Below this share of loss there are no repeats. */
    private static final double LOSSY = 0.02;
    /** The share of moves that may be lost in spite of the quick repeats. */
    private static final double MISSED = 0.005;

    private static final int MOST_QUICK = 5;

    /** Others stop predicting a player after a silence, which one lost beat would bring about. This allows for two. */
    private static final double RUNNING_SECONDS = Timing.PREDICT_PLAYER / 3.2;

    private int left;
    private boolean lossy;

    /** Others are taken to lose as much of this player's multicast as it does of theirs. */
    void moved(double loss) {
        lossy = loss >= LOSSY;
        left = !lossy ? 0 : 1 + Math.min(MOST_QUICK, (int) (StrictMath.log(MISSED) / StrictMath.log(loss)));
    }

    /** How long to wait after the report that has just been sent. */
    double next(boolean running) {
        int due = left;
        left = Math.max(0, left - 1);
        double beat = lossy && running ? RUNNING_SECONDS : Timing.PLAYER_BEAT;
        return due == 0 ? beat : due == 1 ? LAST_SECONDS : QUICK_SECONDS;
    }
}
