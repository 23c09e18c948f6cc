package squash.net.sniffer.streams;

import java.util.OptionalDouble;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.sim.text.Text;

/**
 * A silence in a stream.
 *
 * @param micros when its last packet came before that
 * @param seconds so far, unless it has resumed
 * @param secondsAfterJoin present only if that fits a snooping switch with no querier
 */
public record Stop(long micros, double seconds, boolean resumed, OptionalDouble secondsAfterJoin) {
    /** What follows the stream's name in a sentence. */
    String predicate() {
        String length = Text.fixed(seconds, 1) + " s";
        String fact = "stopped at " + TimeOfDay.of(micros) + (resumed ? " for " : ", and has been silent for ") + length
                + ".";
        if (secondsAfterJoin.isEmpty()) {
            return fact;
        }
        return fact + " That is " + Text.fixed(secondsAfterJoin.getAsDouble(), 0) + " s after the join, which fits a"
                + " snooping switch with no querier. Turn the switch's querier on, or its snooping off.";
    }
}
