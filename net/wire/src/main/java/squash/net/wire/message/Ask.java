package squash.net.wire.message;

import java.util.List;
import squash.sim.court.Id;

/** Asks something of, or about, the senders in {@code who}. */
public record Ask(Purpose purpose, List<Id> who) implements Message {
    /** What is wanted. */
    public enum Purpose {
        /** That they publish at once. */
        PUBLISH,
        /** That the terrain answers with an echo. */
        TIME,
        /** That they publish at once, and that other members pass on the last that they heard of them. */
        WITNESS,
        /** That whoever gets this by unicast sends copies back, for the next few seconds. */
        COPIES,
        /** That the terrain says whose key is whose. */
        KEYS
    }

    public Ask {
        who = List.copyOf(who);
    }
}
