package squash.net.simulation;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import squash.net.protocol.Counter;

/** Runs many schedules, and prints how often each rare path was reached and each promise checked. */
final class Soak {
    /** Fewer than this, as when one seed is repeated, need not come to every check. */
    private static final int ENOUGH_FOR_EVERY_CHECK = 24;

    private Soak() {}

    /** Returns what went wrong: each broken promise with its seed, and each check that was never made. */
    static List<String> run(long... seeds) {
        var faults = new ConcurrentLinkedQueue<String>();
        List<Schedule.Tally> tallies = Arrays.stream(seeds)
                .parallel()
                .mapToObj(seed -> tallyOf(seed, faults))
                .flatMap(Optional::stream)
                .toList();
        for (Counter counter : Counter.values()) {
            long times = tallies.stream()
                    .mapToLong(tally -> tally.reached().get(counter))
                    .sum();
            System.out.printf(Locale.ROOT, "%-24s %,d%n", counter.label(), times);
        }
        for (Check check : Check.values()) {
            long[] times = tallies.stream()
                    .mapToLong(tally -> tally.checked().getOrDefault(check, 0L))
                    .filter(count -> count > 0)
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%-58s %,10d times, in %,d schedules%n",
                    check,
                    Arrays.stream(times).sum(),
                    times.length);
            if (times.length == 0 && seeds.length >= ENOUGH_FOR_EVERY_CHECK) {
                faults.add("never checked " + check);
            }
        }
        System.out.printf(
                Locale.ROOT, "%,d schedules, %,d broke a promise%n", seeds.length, seeds.length - tallies.size());
        return List.copyOf(faults);
    }

    private static Optional<Schedule.Tally> tallyOf(long seed, Collection<String> faults) {
        try {
            Schedule.Tally tally = Schedule.run(seed);
            ResultSchedule.run(seed).forEach((check, times) -> tally.checked().merge(check, times, Long::sum));
            return Optional.of(tally);
        } catch (AssertionError broken) {
            faults.add(broken.getMessage());
            if (broken.getCause() instanceof RuntimeException
                    || broken.getCause().getCause() != null) {
                broken.printStackTrace(System.out);
            }
            return Optional.empty();
        }
    }
}
