package squash.launcher.sniffer.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import squash.net.sniffer.analysis.Dissection;

/** The newest packets, within a bound on their number and on their bytes. */
final class Backlog {
    static final int MAX_PACKETS = 50_000;
    static final int MAX_BYTES = 8 << 20;

    private final Deque<Dissection> packets = new ArrayDeque<>();
    private long bytes;

    /** Hands each packet that has to make room to {@code forgotten}. */
    void add(Dissection packet, Consumer<Dissection> forgotten) {
        packets.addLast(packet);
        bytes += packet.captured().payload().length;
        while (packets.size() > MAX_PACKETS || bytes > MAX_BYTES) {
            Dissection oldest = packets.removeFirst();
            bytes -= oldest.captured().payload().length;
            forgotten.accept(oldest);
        }
    }

    List<Dissection> all() {
        return List.copyOf(packets);
    }

    List<Dissection> drain() {
        List<Dissection> all = all();
        packets.clear();
        bytes = 0;
        return all;
    }

    int size() {
        return packets.size();
    }

    /** When the oldest came; never, if there is none. */
    long firstMicros() {
        return packets.isEmpty()
                ? Long.MAX_VALUE
                : packets.getFirst().captured().micros();
    }
}
