package squash.sim.tournament;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the steward has done to a tournament's matches, by itself or on the organiser's orders.
 *
 * @param replays how often a fixture's result has been undone, by its number
 * @param called the fixtures that have been given their screens, and stay due until they are decided
 * @param paused whether no other match may begin
 * @param orders how many of the organiser's have been carried out, counted round at {@link #ORDERS}
 */
public record Proceedings(Map<Integer, Integer> replays, Set<Integer> called, boolean paused, int orders) {
    public static final Proceedings NONE = new Proceedings(Map.of(), Set.of(), false, 0);

    /** So that the record fits a datagram. */
    public static final int MAX_UNDONE = 64;

    public static final int ORDERS = 64;

    public Proceedings {
        replays = Map.copyOf(replays);
        called = Set.copyOf(called);
    }

    public int replaysOf(int fixture) {
        return replays.getOrDefault(fixture, 0);
    }

    public int undone() {
        return replays.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** The number that the organiser's next order must bear. */
    public int nextOrder() {
        return (orders + 1) % ORDERS;
    }

    Proceedings replaying(int fixture) {
        var more = new HashMap<>(replays);
        more.merge(fixture, 1, Integer::sum);
        return new Proceedings(more, called, paused, orders);
    }

    Proceedings calling(Collection<Fixture> fixtures) {
        return new Proceedings(
                replays, fixtures.stream().map(Fixture::number).collect(Collectors.toSet()), paused, orders);
    }

    Proceedings pausing(boolean wanted) {
        return new Proceedings(replays, called, wanted, orders);
    }

    Proceedings afterAnOrder() {
        return new Proceedings(replays, called, paused, nextOrder());
    }
}
