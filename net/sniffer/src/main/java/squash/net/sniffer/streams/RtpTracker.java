package squash.net.sniffer.streams;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.MpegTs;
import squash.net.sniffer.decoders.Rtp;
import squash.net.sniffer.decoders.TsPacket;
import squash.net.sniffer.decoders.TsSplitter;

/** One RTP stream: its 16-bit numbers, its timestamps, and the transport stream inside if there is one. */
final class RtpTracker implements StreamTracker {
    /** A number further back than this is taken to be far ahead, after a long silence. */
    private static final int MAX_LATE = 4000;

    private final SequenceCounter sequence = new SequenceCounter();
    private final RtpClock clock = new RtpClock();
    private @Nullable TsTracker inside;
    private boolean started;
    private int highest;

    void count(Rtp rtp, long micros) {
        int number = started ? highest + (char) (rtp.sequence() - highest + MAX_LATE) - MAX_LATE : rtp.sequence();
        highest = !started || number - highest > 0 ? number : highest;
        started = true;
        clock.take(rtp, micros);
        sequence.take(number);
    }

    ForeignMessage take(Rtp rtp, CapturedPacket datagram) {
        count(rtp, datagram.micros());
        byte[] bytes = datagram.payload();
        if (inside == null && TsSplitter.isAligned(bytes, rtp.payloadAt(), rtp.payloadEnd())) {
            inside = new TsTracker();
        }
        List<TsPacket> packets = inside == null ? null : inside.take(datagram, rtp.payloadAt(), rtp.payloadEnd());
        return packets == null ? rtp : new MpegTs(rtp, packets);
    }

    @Override
    public ForeignProtocol protocol() {
        return inside == null ? ForeignProtocol.RTP : ForeignProtocol.MPEG_TS;
    }

    @Override
    public Delivery delivery(long silentMicros) {
        return new Delivery(
                sequence.expected(),
                sequence.lost() - sequence.duplicates(),
                sequence.lost(),
                sequence.duplicates(),
                sequence.reordered(),
                clock.jitterMs(),
                inside == null ? 0 : inside.delivery(silentMicros).continuityErrors());
    }
}
