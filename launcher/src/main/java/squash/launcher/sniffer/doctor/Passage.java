package squash.launcher.sniffer.doctor;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How one route fares in one direction. The loss is known only between two doctors. */
public record Passage(State state, @Nullable Integer lossPercent) {
    static final Passage UNTESTED = new Passage(State.UNTESTED, null);
    static final Passage BLOCKED = new Passage(State.BLOCKED, null);
    static final Passage WORKS = new Passage(State.WORKS, null);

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
