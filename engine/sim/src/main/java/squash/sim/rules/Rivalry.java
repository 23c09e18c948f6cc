package squash.sim.rules;

import java.util.Set;
import squash.sim.court.Id;

/** The rallies that two sides have lately won against each other, in whole games. A handicap is set from them. */
public record Rivalry(Set<Id> first, Set<Id> second, int firstWon, int secondWon) {
    /** Of one side. */
    public static final int MAX_RALLIES = 1000;

    public Rivalry {
        first = Set.copyOf(first);
        second = Set.copyOf(second);
    }

    public boolean isBetween(Set<Id> one, Set<Id> other) {
        return (first.equals(one) && second.equals(other)) || (first.equals(other) && second.equals(one));
    }

    /** For one of its two sides. */
    public int wonBy(Set<Id> side) {
        return first.equals(side) ? firstWon : secondWon;
    }
}
