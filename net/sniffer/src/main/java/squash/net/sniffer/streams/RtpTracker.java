package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.MpegTs;
import squash.net.sniffer.decoders.Parity;
import squash.net.sniffer.decoders.Rtp;
import squash.net.sniffer.mpegts.TransportStream;
import squash.net.sniffer.mpegts.TsContents;
import squash.net.sniffer.mpegts.TsPacket;
import squash.net.sniffer.mpegts.TsSplitter;

/** One RTP stream: its runs, RFC 3550's count across them, and the transport stream inside if there is one. */
final class RtpTracker implements StreamTracker {
    /** For RFC 3550's count, a number further back than this is taken to be far ahead. */
    private static final int MAX_LATE = 4000;

    /** So many packets in a row from long past are a sender that has started again, and not copies. */
    private static final int PAST_TO_RESTART = 16;

    private record Stray(Rtp rtp, long micros, RtpRun.Place place) {}

    private final List<Stray> strays = new ArrayList<>();
    private final boolean isParity;
    private RtpRun run;

    /** It stays open for a while, since its last packets may come after the first of the next. */
    private @Nullable RtpRun previous;

    private Delivery earlier = Delivery.NONE;
    private @Nullable TransportStream inside;
    private long highest;
    private long lowest;
    private long received;
    private long restarts;

    RtpTracker(Rtp first, long micros, boolean isParity) {
        this.isParity = isParity;
        run = new RtpRun(first, micros);
        highest = first.sequence();
        lowest = highest;
    }

    @Override
    public ForeignMessage take(Udp datagram) {
        byte[] bytes = datagram.payload();
        long micros = datagram.micros();
        Rtp rtp = Objects.requireNonNull(Rtp.decode(bytes, datagram.length()));
        boolean isNew = count(rtp, micros);
        if (isParity) {
            return Objects.requireNonNullElse(Parity.decode(rtp, bytes), rtp);
        }
        if (inside == null && TsSplitter.isAligned(bytes, rtp.payloadAt(), rtp.payloadEnd())) {
            inside = new TransportStream(micros, (sent, arrival, steady) -> {});
        }
        if (inside == null) {
            return rtp;
        } else if (rtp.payloadEnd() > bytes.length) {
            inside.skip();
            return rtp;
        }
        List<TsPacket> packets = isNew
                ? inside.takePayload(bytes, rtp.payloadAt(), rtp.payloadEnd(), micros)
                : TransportStream.packetsOf(bytes, rtp.payloadAt(), rtp.payloadEnd());
        return packets == null ? rtp : new MpegTs(rtp, packets);
    }

    /** Says whether it is new to the current run. */
    private boolean count(Rtp rtp, long micros) {
        long number = highest + (char) (rtp.sequence() - highest + MAX_LATE) - MAX_LATE;
        highest = Math.max(highest, number);
        lowest = Math.min(lowest, number);
        received++;
        RtpRun.Place place = run.placeOf(rtp, micros);
        if (place == RtpRun.Place.AHEAD || (place == RtpRun.Place.BEHIND && !hasPastStrays())) {
            dismissPastStrays();
            return run.take(rtp, micros, place == RtpRun.Place.AHEAD);
        }
        RtpRun.Place before =
                previous == null || previous.isSilentAt(micros) ? RtpRun.Place.NOWHERE : previous.placeOf(rtp, micros);
        if (previous != null && (before == RtpRun.Place.AHEAD || before == RtpRun.Place.BEHIND)) {
            previous.take(rtp, micros, before == RtpRun.Place.AHEAD);
            return false;
        }
        return takeStray(new Stray(rtp, micros, place));
    }

    private boolean hasPastStrays() {
        return !strays.isEmpty() && strays.get(0).place() == RtpRun.Place.LONG_PAST;
    }

    /** The run goes on, so those were copies. */
    private void dismissPastStrays() {
        if (hasPastStrays()) {
            strays.stream()
                    .filter(stray -> stray.place() != RtpRun.Place.NOWHERE)
                    .forEach(stray -> run.take(stray.rtp(), stray.micros(), false));
            strays.clear();
        }
    }

    /** One packet alone proves no restart, as RFC 3550 has it. */
    private boolean takeStray(Stray stray) {
        if (!strays.isEmpty()) {
            Stray last = strays.get(strays.size() - 1);
            int step = (short) (stray.rtp().sequence() - last.rtp().sequence());
            if (step == 0 || Math.abs(step) > RtpRun.NEAR) {
                dismissPastStrays();
                strays.clear();
            }
        }
        strays.add(stray);
        if (strays.size() < (hasPastStrays() ? PAST_TO_RESTART : 2)) {
            return false;
        }
        earlier = beforeThisRun();
        restarts++;
        previous = run;
        run = new RtpRun(strays.get(0).rtp(), strays.get(0).micros());
        strays.forEach(
                one -> run.take(one.rtp(), one.micros(), run.placeOf(one.rtp(), one.micros()) == RtpRun.Place.AHEAD));
        strays.clear();
        if (inside != null) {
            inside.restart();
        }
        return true;
    }

    private Delivery beforeThisRun() {
        return previous == null ? earlier : earlier.plus(previous.delivery());
    }

    @Override
    public ForeignProtocol protocol() {
        return isParity ? ForeignProtocol.FEC : inside == null ? ForeignProtocol.RTP : ForeignProtocol.MPEG_TS;
    }

    @Override
    public Delivery delivery(long silentMicros) {
        long copies = hasPastStrays() ? strays.size() : 0;
        var inNoRun = new Delivery(0, 0, false, copies, 0, restarts, OptionalDouble.empty(), 0);
        return beforeThisRun().plus(run.delivery()).plus(inNoRun);
    }

    @Override
    public OptionalLong cumulativeLost() {
        return OptionalLong.of(highest - lowest + 1 - received);
    }

    @Override
    public @Nullable TsContents contents() {
        return inside == null ? null : inside.contents();
    }
}
