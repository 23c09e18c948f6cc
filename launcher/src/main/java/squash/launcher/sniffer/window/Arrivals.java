package squash.launcher.sniffer.window;

import java.util.List;
import squash.launcher.sniffer.reading.Reading;

/** What other threads have for the window, until it next looks. */
final class Arrivals {
    private final Backlog waiting = new Backlog();
    private long seen;
    private String remark = " ";

    synchronized void add(Reading reading) {
        seen++;
        waiting.add(reading, forgotten -> {});
    }

    synchronized List<Reading> drain() {
        return waiting.drain();
    }

    synchronized long seen() {
        return seen;
    }

    synchronized void remark(String sentence) {
        remark = sentence;
    }

    synchronized String remark() {
        return remark;
    }
}
