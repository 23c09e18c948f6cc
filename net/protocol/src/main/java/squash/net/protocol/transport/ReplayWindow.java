package squash.net.protocol.transport;

/** Which of the last 64 numbers of a sequence have been seen. */
public final class ReplayWindow {
    private int newest;
    private long seen;

    /** Notes the number, and says whether it is new. One that is too old to tell is not. */
    public boolean admit(int sequence) {
        int ahead = aheadBy(sequence);
        if (ahead > 0) {
            seen = (ahead < Long.SIZE ? seen << ahead : 0) | 1;
            newest = sequence;
            return true;
        }
        if (isTooOld(sequence)) {
            return false;
        }
        long before = seen;
        seen |= 1L << -ahead;
        return seen != before;
    }

    /** Whether the number has been noted, of those that it can tell. */
    boolean has(int sequence) {
        int ahead = aheadBy(sequence);
        return ahead <= 0 && !isTooOld(sequence) && (seen >>> -ahead & 1) != 0;
    }

    boolean isTooOld(int sequence) {
        return aheadBy(sequence) <= -Long.SIZE;
    }

    /** How far the number is past the newest one; the first ever is one past. */
    public int aheadBy(int sequence) {
        return seen == 0 ? 1 : sequence - newest;
    }
}
