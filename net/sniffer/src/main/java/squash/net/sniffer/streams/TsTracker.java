package squash.net.sniffer.streams;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.MpegTs;
import squash.net.sniffer.mpegts.TransportStream;
import squash.net.sniffer.mpegts.TsContents;
import squash.net.sniffer.mpegts.TsPacket;

/** A transport stream in bare UDP: loss and reordering from its continuity counters, and jitter from its clock. */
final class TsTracker implements StreamTracker {
    /** A counter comes round after 16 packets. A silence that is nearly as long as they take may have held them. */
    private static final int TURN = 16;

    private static final double NEARLY = 0.75;

    /** Long enough to know the pace, of a sender that bursts too. */
    private static final long STEADY_MICROS = 100_000;

    private final Jitter jitter = new Jitter();
    private final TransportStream stream;
    private final Pace pace;
    private long lost;
    private long unexplainedMicros;
    private boolean mayHaveWrapped;

    TsTracker(long micros) {
        pace = new Pace(micros);
        stream = new TransportStream(micros, jitter::take);
    }

    @Override
    public @Nullable MpegTs take(Udp datagram) {
        long micros = datagram.micros();
        long silence = pace.silenceUntil(micros);
        if (!datagram.isWhole()) {
            stream.skip();
            pace.take(micros, 1);
            return null;
        }
        long copies = stream.copiesLeftOut();
        List<TsPacket> packets = stream.takeBare(datagram.payload(), micros, pace.backlogAt(micros));
        if (stream.copiesLeftOut() == copies) {
            weighTheSilence(silence, micros);
        }
        return packets == null ? null : new MpegTs(null, packets);
    }

    /** Notes whether the silence before a datagram could have held more than the counters have missed. */
    private void weighTheSilence(long silence, long micros) {
        long missed = Math.max(0, stream.lost() - lost);
        lost = stream.lost();
        int size = Math.max(1, stream.packetsADatagram());
        // A jump that may be a late datagram is counted only at the next one.
        double hadRoomFor =
                ((missed > 0 ? Math.max(silence, unexplainedMicros) : silence) / pace.meanMicros() - 1) * size;
        if (missed > 0) {
            mayHaveWrapped |= pace.intervals() == 0 || hadRoomFor - missed >= NEARLY * TURN;
        } else if (pace.intervals() * pace.meanMicros() >= STEADY_MICROS && silence > 2 * pace.longestMicros()) {
            // With no jump it takes whole turns in whole datagrams, and a sender that bursts has long silences of its
            // own.
            mayHaveWrapped |= hadRoomFor >= NEARLY * TURN * size / Math.min(TURN, Integer.lowestOneBit(size));
        }
        unexplainedMicros = missed == 0 ? silence : 0;
        pace.take(micros, 1 + (int) (missed / size));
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
                mayHaveWrapped || counts.mayBeMore(),
                counts.copies(),
                counts.reordered(),
                counts.restarts(),
                jitter.ms(),
                0);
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
