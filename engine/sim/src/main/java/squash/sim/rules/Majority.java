package squash.sim.rules;

import java.util.Collection;
import java.util.function.Predicate;

/**
 * Silence alone decides nothing, unless most of those concerned are still heard. Whoever hears nobody may be the one
 * who is cut off, and only one part of a split network can hear most. Courts and tournaments both go by this.
 */
public final class Majority {
    private Majority() {}

    /** Those who have said goodbye, or are out, are not concerned. Of two equal halves, the organiser's has it. */
    public static <T> boolean isHeard(Collection<T> concerned, Predicate<T> heard, boolean withTheOrganiser) {
        long twice = 2 * concerned.stream().filter(heard).count();
        return twice > concerned.size() || (twice == concerned.size() && withTheOrganiser);
    }

    /** A court has no organiser, and its house bots alone can be heard nowhere else. */
    public static <T> boolean isHeardOnCourt(Collection<T> concerned, Predicate<T> heard) {
        return isHeard(concerned, heard, concerned.isEmpty());
    }
}
