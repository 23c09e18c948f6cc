package squash.launcher.sniffer.streams;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.launcher.sniffer.decoders.ForeignMessage;
import squash.launcher.sniffer.decoders.MpegTs;
import squash.launcher.sniffer.decoders.Protocol;
import squash.launcher.sniffer.decoders.Rtp;
import squash.launcher.sniffer.decoders.TsPacket;
import squash.launcher.sniffer.decoders.TsSplitter;
import squash.net.sniffer.capture.Sequence;
import squash.net.sniffer.capture.Sighting;

/** One RTP stream: its 16-bit numbers, its timestamps, and the transport stream inside if there is one. */
final class RtpTracker implements Tracker {
    /** A number further back than this is taken to be far ahead, after a long silence. */
    private static final int MAX_LATE = 4000;

    private final Sequence sequence = new Sequence();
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

    ForeignMessage take(Rtp rtp, Sighting datagram) {
        count(rtp, datagram.micros());
        byte[] bytes = datagram.payload();
        if (inside == null && TsSplitter.isAligned(bytes, rtp.payloadAt(), rtp.payloadEnd())) {
            inside = new TsTracker();
        }
        List<TsPacket> packets = inside == null ? null : inside.take(datagram, rtp.payloadAt(), rtp.payloadEnd());
        return packets == null ? rtp : new MpegTs(rtp, packets);
    }

    @Override
    public Protocol protocol() {
        return inside == null ? Protocol.RTP : Protocol.MPEG_TS;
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
