package squash.launcher.sniffer.window;

import java.util.List;
import squash.net.sniffer.analysis.Dissection;

/** What other threads have for the window, until it next looks. */
public final class WindowInbox {
    private final Backlog waiting = new Backlog();
    private long seen;
    private String remark = " ";

    public synchronized void add(Dissection packet) {
        seen++;
        waiting.add(packet, forgotten -> {});
    }

    synchronized List<Dissection> drain() {
        return waiting.drain();
    }

    synchronized long seen() {
        return seen;
    }

    /** Shown at the foot, until the next one. */
    public synchronized void remark(String sentence) {
        remark = sentence;
    }

    synchronized String remark() {
        return remark;
    }
}
