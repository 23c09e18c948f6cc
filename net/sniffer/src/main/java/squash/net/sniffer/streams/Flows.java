package squash.net.sniffer.streams;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.Mdns;
import squash.net.sniffer.decoders.MpegTs;
import squash.net.sniffer.decoders.ProbeDatagram;
import squash.net.sniffer.decoders.Rtp;
import squash.net.sniffer.decoders.Ssdp;
import squash.net.sniffer.decoders.TsPacket;
import squash.net.sniffer.decoders.TsSplitter;
import squash.net.wire.message.Address;
import squash.sim.court.LruMap;

/** Decodes other programs' datagrams, and counts each in its flow. Some can be told only by those before them. */
public final class Flows {
    /** Of streams and of the rest each, so that junk cannot push out a stream. The longest silent is forgotten. */
    public static final int MAX_FLOWS = 1024;

    private final Map<FlowKey, Flow> streams = new LruMap<>(MAX_FLOWS);
    private final Map<FlowKey, Flow> others = new LruMap<>(MAX_FLOWS);
    private final RtpCandidates candidates = new RtpCandidates();
    private final JoinLog joins;

    public Flows(JoinLog joins) {
        this.joins = joins;
    }

    /** Null if it cannot be decoded. */
    public @Nullable ForeignMessage take(CapturedPacket datagram) {
        var key = new FlowKey(datagram.from(), datagram.to(), null, 0);
        byte[] bytes = datagram.payload();
        ProbeDatagram probe = ProbeDatagram.decode(bytes);
        if (probe != null) {
            Supplier<ProbeTracker> tracker =
                    () -> new ProbeTracker(joins.listeningSince(key.group().host()));
            count(key.as(ForeignProtocol.PROBE, probe.run()), datagram, ProbeTracker.class, tracker)
                    .take(probe, datagram.micros());
            return probe;
        }
        ForeignMessage notice = key.group().port() == Mdns.PORT ? Mdns.decode(bytes) : null;
        notice = notice == null ? Ssdp.decode(bytes) : notice;
        if (notice != null) {
            countOther(key.as(notice.protocol(), 0), datagram);
            return notice;
        }
        return takeMedia(key, datagram);
    }

    /** For one that is known to be none of these protocols. */
    public void countUndecoded(CapturedPacket datagram) {
        countOther(new FlowKey(datagram.from(), datagram.to(), null, 0), datagram);
    }

    private @Nullable ForeignMessage takeMedia(FlowKey key, CapturedPacket datagram) {
        byte[] bytes = datagram.payload();
        Rtp rtp = Rtp.decode(bytes, datagram.length());
        if (rtp != null && isStream(key, rtp, datagram)) {
            return count(key.as(ForeignProtocol.RTP, rtp.ssrc()), datagram, RtpTracker.class, RtpTracker::new)
                    .take(rtp, datagram);
        }
        FlowKey bare = key.as(ForeignProtocol.MPEG_TS, 0);
        boolean mayBeInRtp = rtp != null && TsSplitter.isAligned(bytes, rtp.payloadAt(), rtp.payloadEnd());
        if (streams.containsKey(bare)
                || (!mayBeInRtp && bytes.length == datagram.length() && TsSplitter.isProof(bytes))) {
            List<TsPacket> packets =
                    count(bare, datagram, TsTracker.class, TsTracker::new).take(datagram, 0, datagram.length());
            return packets == null ? null : new MpegTs(null, packets);
        }
        countOther(key, datagram);
        return null;
    }

    /** When it first proves to be one, the datagrams that came before move into it. */
    private boolean isStream(FlowKey undecoded, Rtp rtp, CapturedPacket datagram) {
        FlowKey key = undecoded.as(ForeignProtocol.RTP, rtp.ssrc());
        if (streams.containsKey(key)) {
            return true;
        }
        List<RtpCandidates.Held> earlier = streams.containsKey(undecoded.as(ForeignProtocol.MPEG_TS, 0))
                ? List.of()
                : candidates.offer(key, rtp, datagram);
        if (earlier.isEmpty()) {
            return false;
        }
        var tracker = new RtpTracker();
        var flow = new Flow(key, tracker, joins);
        streams.put(key, flow);
        for (RtpCandidates.Held held : earlier) {
            flow.count(held.micros(), held.length());
            tracker.count(held.rtp(), held.micros());
            others.computeIfPresent(undecoded, (same, other) -> {
                other.meter().remove(held.micros(), held.length());
                return other.meter().packets() > 0 ? other : null;
            });
        }
        return true;
    }

    private <T extends StreamTracker> T count(
            FlowKey key, CapturedPacket datagram, Class<T> kind, Supplier<T> tracker) {
        Flow flow = streams.computeIfAbsent(key, first -> new Flow(key, tracker.get(), joins));
        flow.count(datagram.micros(), datagram.length());
        return kind.cast(Objects.requireNonNull(flow.tracker()));
    }

    private void countOther(FlowKey key, CapturedPacket datagram) {
        others.computeIfAbsent(key, first -> new Flow(key, null, joins)).count(datagram.micros(), datagram.length());
    }

    /** With mean rates, or else those of the last few seconds. */
    public Stream<StreamRow> rowsAt(long nowMicros, boolean mean, Map<Address, Long> droppedHere) {
        return Stream.concat(streams.entrySet().stream(), others.entrySet().stream())
                .sorted(Map.Entry.comparingByKey(FlowKey.ORDER))
                .map(flow -> flow.getValue()
                        .rowAt(
                                nowMicros,
                                mean,
                                droppedHere.getOrDefault(flow.getKey().group(), 0L)));
    }
}
