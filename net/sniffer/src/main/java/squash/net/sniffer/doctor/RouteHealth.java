package squash.net.sniffer.doctor;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How one route fares in one direction. The loss is known only between two doctors. */
public record RouteHealth(State state, @Nullable Integer lossPercent) {
    static final RouteHealth UNTESTED = new RouteHealth(State.UNTESTED, null);
    static final RouteHealth BLOCKED = new RouteHealth(State.BLOCKED, null);
    static final RouteHealth WORKS = new RouteHealth(State.WORKS, null);

    /** A route that has stopped worked at first, and is silent now though the peer is still heard. */
    public enum State {
        WORKS,
        STOPPED,
        BLOCKED,
        UNTESTED
    }

    boolean works() {
        return state == State.WORKS;
    }

    boolean fails() {
        return state == State.STOPPED || state == State.BLOCKED;
    }

    public String label() {
        return state.name().toLowerCase(Locale.ROOT);
    }
}
