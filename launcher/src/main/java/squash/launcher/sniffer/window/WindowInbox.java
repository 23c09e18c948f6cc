package squash.launcher.sniffer.window;

import java.nio.file.Path;
import java.util.List;
import squash.net.sniffer.analysis.Dissection;

/** What other threads have for the window, until it next looks. */
public final class WindowInbox {
    private final Backlog waiting = new Backlog();
    private final CaptureSpool spool =
            new CaptureSpool(Path.of(System.getProperty("java.io.tmpdir")), CaptureSpool.MAX_BYTES);
    private long seen;
    private String remark = " ";

    public void add(Dissection packet) {
        spool.add(packet.captured());
        synchronized (this) {
            seen++;
            waiting.add(packet, forgotten -> {});
        }
    }

    CaptureSpool spool() {
        return spool;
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
