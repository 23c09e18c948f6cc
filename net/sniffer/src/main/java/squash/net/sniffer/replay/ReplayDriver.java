package squash.net.sniffer.replay;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.legacy.CaptureCodec;

/** Drives a watcher with recorded datagrams, waking it in between as a real clock would have. */
public final class ReplayDriver {
    private final CaptureCodec codec = new CaptureCodec();
    private final Node node;
    private double now;

    /** It watches the court with this name or id, or else the first that appears. */
    public ReplayDriver(@Nullable String court, Consumer<Event> observer) {
        // The watcher's id is seen only in its own output, which a fixed seed makes the same every time.
        node = new Node(Plan.replaying(court), new SplittableRandom(0), Sockets.NOWHERE, observer);
    }

    public void showTo(Consumer<ScreenUpdate> viewer) {
        node.showTo(viewer);
    }

    public void hear(Udp udp, double at) {
        hear(udp, codec.decode(udp.payload()), at);
    }

    void hear(Udp udp, Decoded decoded, double at) {
        runTo(at);
        if (decoded instanceof Packet packet) {
            node.hearRecorded(packet, new Datagram(udp.payload(), udp.from(), false), now);
        }
        runTo(at);
    }

    public void runTo(double until) {
        while (node.deadline() <= until && !node.isDone()) {
            now = Math.max(now, node.deadline());
            node.wake(now);
        }
        now = Math.max(now, until);
    }

    void quit() {
        node.quit(now);
    }
}
