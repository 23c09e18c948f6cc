package squash.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * What some processes, each on a host of its own, use over a stretch of time.
 *
 * @param kilobytesEach sent in a second, by each process's host in order
 * @param cpuPercent of one core, for each process in order
 */
record Usage(List<Double> kilobytesEach, List<Double> cpuPercent) {
    static Usage over(int seconds, List<Guest> guests) throws InterruptedException {
        long began = System.nanoTime();
        List<Long> bytes = guests.stream().map(Guest::bytesSent).toList();
        List<Long> cpu = guests.stream().map(Guest::cpuNanos).toList();
        TimeUnit.SECONDS.sleep(seconds);
        double nanos = System.nanoTime() - began;
        return new Usage(
                IntStream.range(0, guests.size())
                        .mapToObj(index -> (guests.get(index).bytesSent() - bytes.get(index)) * 1e6 / nanos)
                        .toList(),
                IntStream.range(0, guests.size())
                        .mapToObj(index -> 100 * (guests.get(index).cpuNanos() - cpu.get(index)) / nanos)
                        .toList());
    }

    /** The mean of the processes from this index up to, but without, that one. */
    double meanCpuPercent(int from, int to) {
        return cpuPercent.subList(from, to).stream()
                .mapToDouble(percent -> percent)
                .average()
                .orElseThrow();
    }

    double kilobytesASecond() {
        return kilobytesEach.stream().mapToDouble(kilobytes -> kilobytes).sum();
    }
}
