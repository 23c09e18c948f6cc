package squash.net.role;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.LongStream;

/** Runs many schedules, and prints how often each rare path was reached. Arguments: how many, and the first seed. */
final class Soak {
    private Soak() {}

    public static void main(String[] args) {
        long count = Long.parseLong(args[0]);
        long first = args.length > 1 ? Long.parseLong(args[1]) : 0;
        var reached = new EnumMap<Counter, Long>(Counter.class);
        long broken = LongStream.range(first, first + count)
                .parallel()
                .filter(seed -> !holds(seed, reached))
                .count();
        reached.forEach((counter, times) -> System.out.printf("%-24s %,d%n", counter.label(), times));
        System.out.printf("%,d schedules, %,d broke a promise%n", count, broken);
        System.exit(broken == 0 ? 0 : 1);
    }

    private static boolean holds(long seed, Map<Counter, Long> reached) {
        try {
            Map<Counter, Long> counts = Schedule.run(seed);
            synchronized (reached) {
                counts.forEach((counter, times) -> reached.merge(counter, times, Long::sum));
            }
            return true;
        } catch (AssertionError broken) {
            System.out.println(broken.getMessage());
            if (broken.getCause() instanceof RuntimeException
                    || broken.getCause().getCause() != null) {
                broken.printStackTrace(System.out);
            }
            return false;
        }
    }
}
