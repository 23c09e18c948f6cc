package squash.net.sniffer.replay;

import java.util.Optional;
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
import squash.net.wire.Codec;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.crypto.Verifier;
import squash.net.wire.legacy.CaptureCodec;

/** Drives a watcher with recorded datagrams, waking it in between as a real clock would have. */
public final class ReplayDriver {
    private final CaptureCodec codec = new CaptureCodec();
    private final Node node;
    private double now;

    /**
     * It watches the court with this name or id, or else the first that appears.
     *
     * @param access who ran it, where an earlier pass has found that out
     */
    public ReplayDriver(
            @Nullable String court,
            Plan.@Nullable Access access,
            @Nullable Passphrase passphrase,
            Consumer<Event> observer) {
        this(court, access, passphrase, Primitives.REAL, observer);
    }

    ReplayDriver(
            @Nullable String court,
            Plan.@Nullable Access access,
            @Nullable Passphrase passphrase,
            Verifier verifier,
            Consumer<Event> observer) {
        // The watcher's id is seen only in its own output, which a fixed seed makes the same every time.
        node = new Node(
                Plan.replaying(court, access, passphrase),
                SigningKey.ofAListener(verifier),
                new SplittableRandom(0),
                Sockets.NOWHERE,
                observer);
    }

    Optional<Fingerprint> terrainsKey() {
        return node.terrainsKey();
    }

    public void showTo(Consumer<ScreenUpdate> viewer) {
        node.showTo(viewer);
    }

    /** Forgeries are refused as the players refused them. */
    public void hear(Udp udp, double at) {
        runTo(at);
        var datagram = new Datagram(udp.payload(), udp.from(), false);
        if (Codec.envelopeOf(udp.payload()) != null) {
            node.hear(datagram, now);
        } else if (codec.decode(udp.payload()) instanceof Packet packet) {
            node.hearUnsigned(packet, datagram, now);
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
