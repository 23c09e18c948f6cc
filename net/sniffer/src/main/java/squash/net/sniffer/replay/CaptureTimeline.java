package squash.net.sniffer.replay;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.PacketSource;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Packet;
import squash.net.wire.Seal;
import squash.net.wire.legacy.CaptureCodec;

/** A capture's datagrams, on a clock that starts at 0 and never goes back. Damage ends it. */
public final class CaptureTimeline implements AutoCloseable {
    /** A longer silence is cut to this, by when any court has ended. */
    private static final long LONGEST_GAP_MICROS = 10_000_000;
    /** Stamps may be a little out of order. A longer step back is the capturing machine's clock being set. */
    private static final long CLOCK_STEP_MICROS = 1_000_000;

    private final CaptureCodec codec = new CaptureCodec();
    private final PacketSource traffic;
    private final @Nullable Seal seal;
    private @Nullable Udp next;
    private @Nullable Long stampMicros;
    private @Nullable IOException failure;
    private long elapsedMicros;

    private boolean ended;

    /** With a seal, what claims to be sealed and is not is left out, as the players left it out. */
    public CaptureTimeline(PacketSource traffic, @Nullable Seal seal) {
        this.traffic = traffic;
        this.seal = seal;
    }

    /** When the next datagram comes, in seconds; infinity at the end. */
    public double nextAt() {
        while (next == null && !ended) {
            try {
                CapturedPacket captured = traffic.next();
                ended = captured == null;
                if (captured instanceof Udp udp && !udp.to().host().isV6() && !isForged(udp)) {
                    load(udp);
                }
            } catch (IOException damage) {
                failure = damage;
                ended = true;
            }
        }
        return ended ? Double.POSITIVE_INFINITY : elapsedMicros / 1e6;
    }

    private boolean isForged(Udp udp) {
        return seal != null
                && codec.decode(udp.payload()) instanceof Packet packet
                && !(packet.header().sealed() && seal.isOn(udp.payload()));
    }

    private void load(Udp udp) {
        long step = stampMicros == null ? 0 : udp.micros() - stampMicros;
        if (step >= 0 || step < -CLOCK_STEP_MICROS) {
            elapsedMicros += Math.max(0, Math.min(step, LONGEST_GAP_MICROS));
            stampMicros = udp.micros();
        }

        next = udp;
    }

    /** Only after {@link #nextAt} has given a time. */
    public Udp take() {
        Udp taken = Objects.requireNonNull(next);
        next = null;
        return taken;
    }

    /** What ended it early, if anything did. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    /** Sentences about what could not be read so far. */
    public List<String> caveats() {
        return traffic.caveats();
    }

    @Override
    public void close() {
        try {
            traffic.close();
        } catch (IOException unread) {
            failure = unread;
        }
    }
}
