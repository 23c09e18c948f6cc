package squash.net.sniffer.streams;

import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.ProbeDatagram;

/** One run of {@code squash probe}. A datagram tells when the run began and ends, so loss at either end shows. */
final class ProbeTracker implements StreamTracker {
    private final SequenceCounter sequence = new SequenceCounter();
    private final Jitter jitter = new Jitter();
    private final long listeningSinceMicros;
    private @Nullable ProbeDatagram highest;
    private long lowest = Long.MAX_VALUE;
    private boolean listenedFromTheStart;

    ProbeTracker(long listeningSinceMicros) {
        this.listeningSinceMicros = listeningSinceMicros;
    }

    @Override
    public ProbeDatagram take(Udp datagram) {
        ProbeDatagram probe = Objects.requireNonNull(ProbeDatagram.decode(datagram.payload()));
        long micros = datagram.micros();
        if (sequence.take(probe.number())) {
            jitter.take(probe.sentMicros(), micros, /* steady= */ true);
        }
        if (highest == null) {
            listenedFromTheStart = micros - probe.sentMicros() > listeningSinceMicros;
        }
        if (highest == null || probe.number() - highest.number() > 0) {
            highest = probe;
        }
        lowest = Math.min(lowest, Integer.toUnsignedLong(probe.number()));
        return probe;
    }

    @Override
    public ForeignProtocol protocol() {
        return ForeignProtocol.PROBE;
    }

    @Override
    public Delivery delivery(long silentMicros) {
        boolean lastIsOverdue =
                isEnding() && silentMicros > toCome() * intervalMicros() + StopDetector.MIN_SILENCE_MICROS;
        long atTheEnds = (listenedFromTheStart ? Math.max(0, lowest - 1) : 0) + (lastIsOverdue ? toCome() : 0);
        return sequence.delivery(/* mayMissMore= */ false, jitter.ms())
                .plus(new Delivery(atTheEnds, atTheEnds, false, 0, 0, 0, OptionalDouble.empty(), 0));
    }

    /** Where more is missing than a pause would explain, the probe may have been interrupted: a stop, not a loss. */
    @Override
    public boolean isEnding() {
        return highest != null && highest.count() > 0 && (toCome() == 0 || (highest.number() > 1 && isWithinAPause()));
    }

    private boolean isWithinAPause() {
        return !StopDetector.isTooLong(toCome() * intervalMicros(), intervalMicros());
    }

    private long toCome() {
        return highest == null ? 0 : Math.max(0, highest.count() - Integer.toUnsignedLong(highest.number()));
    }

    private double intervalMicros() {
        return highest == null ? 0 : highest.sentMicros() / Math.max(1.0, highest.number() - 1.0);
    }
}
