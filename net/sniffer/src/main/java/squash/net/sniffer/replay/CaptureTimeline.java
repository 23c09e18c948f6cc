package squash.net.sniffer.replay;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.legacy.OldSeal;
import squash.net.wire.message.Message;

/** A capture's datagrams, on a clock that starts at 0 and never goes back. Damage ends it. */
public final class CaptureTimeline implements AutoCloseable {
    /** A longer silence is cut to this, by when any court has ended. */
    private static final long LONGEST_GAP_MICROS = 10_000_000;
    /** Stamps may be a little out of order. A longer step back is the capturing machine's clock being set. */
    private static final long CLOCK_STEP_MICROS = 1_000_000;

    private final CaptureCodec codec = new CaptureCodec();
    private final CaptureReader traffic;
    private final @Nullable Passphrase passphrase;
    private @Nullable OldSeal oldSeal;
    private boolean hasPrivate;
    private @Nullable Udp next;
    private @Nullable Long stampMicros;
    private @Nullable IOException failure;
    private long elapsedMicros;

    private boolean ended;

    /** Where a timeline was, just after it gave a datagram. */
    public record Bookmark(CaptureReader.Place place, long elapsedMicros, long stampMicros) {}

    /** With a passphrase, what an earlier version did not seal with it is left out, as the players left it out. */
    public CaptureTimeline(CaptureReader traffic, @Nullable Passphrase passphrase) {
        this.traffic = traffic;
        this.passphrase = passphrase;
    }

    public @Nullable Passphrase passphrase() {
        return passphrase;
    }

    /** Whether any game so far has been encrypted. */
    public boolean hasPrivate() {
        return hasPrivate;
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
        if (passphrase == null
                || Codec.envelopeOf(udp.payload()) != null
                || !(codec.decode(udp.payload()) instanceof Packet old)) {
            return false;
        }
        oldSeal = oldSeal == null && old.header().sealed() ? OldSeal.of(passphrase.text()) : oldSeal;
        return oldSeal == null || !old.header().sealed() || !oldSeal.isOn(udp.payload());
    }

    private void load(Udp udp) {
        long step = stampMicros == null ? 0 : udp.micros() - stampMicros;
        if (step >= 0 || step < -CLOCK_STEP_MICROS) {
            elapsedMicros += Math.max(0, Math.min(step, LONGEST_GAP_MICROS));
            stampMicros = udp.micros();
        }
        Envelope envelope = hasPrivate ? null : Codec.envelopeOf(udp.payload());
        hasPrivate |= envelope != null && envelope.header().sealed() && envelope.type() == Message.Type.COURT;
        next = udp;
    }

    /** Only after {@link #nextAt} has given a time. */
    public Udp take() {
        Udp taken = Objects.requireNonNull(next);
        next = null;
        return taken;
    }

    /** Only just after {@link #take}. */
    Bookmark bookmark() {
        return new Bookmark(traffic.place(), elapsedMicros, Objects.requireNonNull(stampMicros));
    }

    /** Goes on from a bookmark of the same capture, unless it is past that already. */
    public void skipTo(Bookmark bookmark) {
        try {
            if (!ended && traffic.skipTo(bookmark.place())) {
                next = null;
                elapsedMicros = bookmark.elapsedMicros();
                stampMicros = bookmark.stampMicros();
            }
        } catch (IOException damage) {
            failure = damage;
            ended = true;
        }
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
