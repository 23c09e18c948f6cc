package squash.net.sniffer.streams;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.mpegts.TransportStream;
import squash.net.sniffer.mpegts.TsContents;
import squash.net.sniffer.mpegts.TsPacket;

/** A transport stream in bare UDP: loss and reordering from its continuity counters, and jitter from its clock. */
final class TsTracker implements StreamTracker {
    /** A counter comes round after 16 packets. A silence that is nearly as long as they take may have held them. */
    private static final int UNSEEN_PACKETS = 12;

    /** Enough to know the pace. */
    private static final int STEADY_INTERVALS = 3;

    private final Jitter jitter = new Jitter();
    private final TransportStream stream;
    private final Pace pace;
    private long lost;
    private boolean mayHaveWrapped;

    TsTracker(long micros) {
        pace = new Pace(micros);
        stream = new TransportStream(micros, (sentMicros, arrivalMicros, steady) -> {
            if (!steady) {
                jitter.restart();
            }
            jitter.take(sentMicros, arrivalMicros);
        });
    }

    /** Returns its packets; null if it has none, or the capture has cut it. */
    @Nullable
    List<TsPacket> take(byte[] bytes, int length, long micros) {
        long silence = pace.silenceUntil(micros);
        if (bytes.length < length) {
            stream.skip();
            pace.take(micros, 1);
            return null;
        }
        List<TsPacket> packets = stream.takeBare(bytes, micros, pace.backlogAt(micros));
        long missed = Math.max(0, stream.lost() - lost);
        lost = stream.lost();
        int size = Math.max(1, stream.packetsADatagram());
        // A sender that bursts has long silences of its own, so those count only beside a jump.
        if (missed > 0 || (pace.intervals() >= STEADY_INTERVALS && silence > 2 * pace.longestMicros())) {
            mayHaveWrapped |=
                    pace.intervals() == 0 || (silence / pace.meanMicros() - 1) * size - missed >= UNSEEN_PACKETS;
        }
        pace.take(micros, 1 + (int) (missed / size));
        return packets;
    }

    @Override
    public ForeignProtocol protocol() {
        return ForeignProtocol.MPEG_TS;
    }

    @Override
    public Delivery delivery(long silentMicros) {
        TransportStream.Counts counts = stream.counts();
        return new Delivery(
                counts.received() + counts.lost(),
                counts.lost(),
                counts.lost(),
                mayHaveWrapped || counts.mayBeMore(),
                OptionalLong.empty(),
                counts.copies(),
                counts.reordered(),
                counts.restarts(),
                jitter.ms());
    }

    @Override
    public int numbersADatagram() {
        return stream.packetsADatagram();
    }

    @Override
    public TsContents contents() {
        return stream.contents();
    }
}
