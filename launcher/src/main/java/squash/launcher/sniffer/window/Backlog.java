package squash.launcher.sniffer.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import squash.launcher.sniffer.reading.Reading;

/** The newest readings, within a bound on their number and on their bytes. */
final class Backlog {
    static final int MAX_PACKETS = 50_000;
    static final int MAX_BYTES = 8 << 20;

    private final Deque<Reading> readings = new ArrayDeque<>();
    private long bytes;

    /** Hands each reading that has to make room to {@code forgotten}. */
    void add(Reading reading, Consumer<Reading> forgotten) {
        readings.addLast(reading);
        bytes += reading.sighting().payload().length;
        while (readings.size() > MAX_PACKETS || bytes > MAX_BYTES) {
            Reading oldest = readings.removeFirst();
            bytes -= oldest.sighting().payload().length;
            forgotten.accept(oldest);
        }
    }

    List<Reading> all() {
        return List.copyOf(readings);
    }

    List<Reading> drain() {
        List<Reading> all = all();
        readings.clear();
        bytes = 0;
        return all;
    }

    int size() {
        return readings.size();
    }
}
