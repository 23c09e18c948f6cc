package squash.net.protocol.terrain;

import java.util.Comparator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import squash.net.protocol.Timing;

/**
 * How a keeper of state is replaced: a court's terrain, or a tournament's steward. A member who misses the keeper asks
 * for it, and others vouch for it. If nobody can, the longest-serving heir that is still there takes over. Of two
 * keepers who meet, the one that ranks first stays. Times are seconds on any one clock.
 *
 * @param <S> the state that a keeper publishes
 */
public final class Election<S> {
    /** After a keeper's farewell: time for witnesses to bring a newer state. */
    private static final double GATHER_SECONDS = 0.1;

    private final double pace;
    private final Comparator<S> ranking;
    private final DoubleUnaryOperator silence;
    private Keeper keeper = new Keeping();
    private double vouchedAt = Double.NEGATIVE_INFINITY;

    /** Since when the keeper, and the senior heirs, have been asked for. */
    private double askedSince = Double.POSITIVE_INFINITY;

    /** The keeper's last word. */
    private sealed interface Keeper {}

    private record Keeping() implements Keeper {}

    /** It has said goodbye, so its heir need not wait. */
    private record Quit(double at) implements Keeper {}

    /** It has given way to a rival. If none is heard, it is merely silent. */
    private record Resigned() implements Keeper {}

    /**
     * @param pace how many times longer than in {@link Timing} each wait is
     * @param ranking of rivals, by what both have published, so that both come to the same verdict
     * @param silence at a time, for how long this process has not heard the keeper
     */
    public Election(double pace, Comparator<S> ranking, DoubleUnaryOperator silence) {
        this.pace = pace;
        this.ranking = ranking;
        this.silence = silence;
    }

    public boolean givesWay(S own, S rival) {
        return ranking.compare(rival, own) < 0;
    }

    /** A witness heard the keeper at that time. */
    public void vouched(double at) {
        vouchedAt = Math.max(vouchedAt, at);
    }

    void quit(double now) {
        keeper = hasQuit() ? keeper : new Quit(now);
        askedSince = Math.min(askedSince, now);
    }

    void resigned() {
        keeper = new Resigned();
    }

    /** This process goes on under an heir. */
    public void followed() {
        keeper = new Keeping();
        askedSince = Double.POSITIVE_INFINITY;
    }

    boolean hasQuit() {
        return keeper instanceof Quit;
    }

    boolean hasResigned() {
        return keeper instanceof Resigned;
    }

    /** Whether the keeper should be asked for, by one who has this much patience. Each turn begins with this. */
    public boolean doubts(double patience, double now) {
        boolean doubts = hasQuit() || silent(now) >= patience;
        askedSince = doubts ? Math.min(askedSince, now) : Double.POSITIVE_INFINITY;
        return doubts;
    }

    public boolean needsWitnesses(double now) {
        return hasQuit() || silent(now) >= Timing.ASK_WITNESSES;
    }

    /** Whether another who says that it is the keeper is to be believed. */
    public boolean acceptsAnHeir(double now) {
        return !(keeper instanceof Keeping) || silent(now) > Timing.FOLLOW_HEIR;
    }

    /** {@code seniorsSilent} is how long ago each longer-serving heir was heard. A goodbye ends the patience. */
    public boolean isMyTurn(DoubleStream seniorsSilent, double patience, double now) {
        boolean gone =
                keeper instanceof Quit quit ? since(quit.at(), now) >= GATHER_SECONDS : isUnvouchedFor(patience, now);
        return gone
                && (isUnvouchedFor(Timing.LAST_RESORT, now)
                        || seniorsSilent.allMatch(
                                silent -> Math.min(since(askedSince, now), silent / pace) >= Timing.PASS_OVER));
    }

    /** Whether nobody has heard the keeper for that long. */
    boolean isUnvouchedFor(double seconds, double now) {
        return Math.min(silent(now), since(vouchedAt, now)) >= seconds;
    }

    private double silent(double now) {
        return silence.applyAsDouble(now) / pace;
    }

    /** To the microsecond, as the clocks are, so that no wait misses its wake-up by a rounding. */
    private double since(double then, double now) {
        return Math.rint((now - then) * 1e6) / 1e6 / pace;
    }
}
