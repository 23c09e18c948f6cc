package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.Mdns;
import squash.net.sniffer.decoders.MpegTs;
import squash.net.sniffer.decoders.Parity;
import squash.net.sniffer.decoders.ProbeDatagram;
import squash.net.sniffer.decoders.Rtp;
import squash.net.sniffer.decoders.Sap;
import squash.net.sniffer.decoders.Ssdp;
import squash.net.sniffer.mpegts.TsPacket;
import squash.net.sniffer.mpegts.TsSplitter;
import squash.sim.court.LruMap;

/** Decodes other programs' datagrams, and counts each in its flow. Some can be told only by those before them. */
public final class Flows {
    /** Of streams and of the rest each, so that junk cannot push out a stream. The longest silent is forgotten. */
    public static final int MAX_FLOWS = 1024;

    /** Some programs give all their streams one origin. */
    private record Session(FlowKey flow, String origin, List<String> groups) {}

    private final Map<FlowKey, Flow> streams = new LruMap<>(MAX_FLOWS);
    private final Map<FlowKey, Flow> others = new LruMap<>(MAX_FLOWS);
    private final Map<Session, Sap> announcements = new LruMap<>(MAX_FLOWS);
    private final RtpCandidates candidates = new RtpCandidates();
    private final JoinLog joins;

    public Flows(JoinLog joins) {
        this.joins = joins;
    }

    /** Null if it cannot be decoded. */
    public @Nullable ForeignMessage take(CapturedPacket datagram) {
        FlowKey key = FlowKey.ofUndecoded(datagram);
        byte[] bytes = datagram.payload();
        ProbeDatagram probe = ProbeDatagram.decode(bytes);
        if (probe != null) {
            FlowKey run = key.as(ForeignProtocol.PROBE, probe.run());
            count(run, datagram, ProbeTracker.class, () -> new ProbeTracker(listeningSince(run)))
                    .take(probe, datagram.micros());
            return probe;
        }
        int port = key.group().port();
        ForeignMessage notice = port == Mdns.PORT ? Mdns.decode(bytes) : port == Sap.PORT ? Sap.decode(bytes) : null;
        notice = notice == null ? Ssdp.decode(bytes) : notice;
        if (notice == null) {
            return takeMedia(key, datagram);
        }
        FlowKey flow = key.as(notice.protocol(), 0);
        countOther(flow, datagram);
        if (notice instanceof Sap sap) {
            note(flow, sap);
        }
        return notice;
    }

    /** A withdrawal may give the origin alone. */
    private void note(FlowKey flow, Sap sap) {
        if (sap.isWithdrawn()) {
            announcements
                    .keySet()
                    .removeIf(session -> session.flow().equals(flow)
                            && session.origin().equals(sap.origin())
                            && session.groups().containsAll(sap.groups()));
        } else {
            announcements.put(new Session(flow, sap.origin(), sap.groups()), sap);
        }
    }

    /** An interface may have come up since the join, if a run was heard on another one well before. */
    private long listeningSince(FlowKey run) {
        boolean isLate = streams.entrySet().stream()
                .anyMatch(flow -> flow.getKey().anywhere().equals(run.anywhere())
                        && flow.getValue().meter().packets() > 1);
        return isLate ? Long.MAX_VALUE : joins.listeningSince(run.group().host());
    }

    /** For one that is known to be none of these protocols. */
    public void countUndecoded(CapturedPacket datagram) {
        countOther(FlowKey.ofUndecoded(datagram), datagram);
    }

    private @Nullable ForeignMessage takeMedia(FlowKey key, CapturedPacket datagram) {
        byte[] bytes = datagram.payload();
        FlowKey bare = key.as(ForeignProtocol.MPEG_TS, 0);
        Rtp rtp = Rtp.decode(bytes, datagram.length());
        if (rtp != null) {
            FlowKey numbered = key.as(ForeignProtocol.RTP, rtp.ssrc());
            Flow flow = streams.get(numbered);
            flow = flow != null || streams.containsKey(bare) ? flow : startRtp(numbered, datagram, rtp);
            if (flow != null && flow.tracker() instanceof RtpTracker tracker) {
                flow.count(datagram.micros(), datagram.length());
                return tracker.take(rtp, bytes, datagram.micros());
            }
        }
        // What looks like RTP may carry transport packets, or their parity, and so proves no bare stream.
        if (!streams.containsKey(bare)
                && rtp == null
                && bytes.length == datagram.length()
                && TsSplitter.isProof(bytes)) {
            startBare(bare, datagram);
        }
        if (streams.containsKey(bare)) {
            List<TsPacket> packets = count(bare, datagram, TsTracker.class, () -> new TsTracker(datagram.micros()))
                    .take(bytes, datagram.length(), datagram.micros());
            return packets == null ? null : new MpegTs(null, packets);
        }
        countOther(key, datagram);
        return null;
    }

    /** Null unless this datagram proves it to be a stream. Those that came before then move into it. */
    private @Nullable Flow startRtp(FlowKey key, CapturedPacket datagram, Rtp rtp) {
        List<RtpCandidates.Held> earlier = candidates.offer(key, rtp, datagram);
        if (earlier.isEmpty()) {
            return null;
        }
        boolean isParity = Parity.decode(rtp, datagram.payload()) != null
                && earlier.stream().allMatch(held -> Parity.decode(held.rtp(), held.payload()) != null);
        var tracker = new RtpTracker(earlier.get(0).rtp(), earlier.get(0).micros(), isParity);
        var flow = new Flow(key, tracker, joins);
        streams.put(key, flow);
        for (RtpCandidates.Held held : earlier) {
            move(held, datagram, flow);
            tracker.take(held.rtp(), held.payload(), held.micros());
        }
        return flow;
    }

    /** A datagram that starts in the middle of a packet may have looked like RTP. */
    private void startBare(FlowKey key, CapturedPacket datagram) {
        var tracker = new TsTracker(datagram.micros());
        var flow = new Flow(key, tracker, joins);
        streams.put(key, flow);
        for (RtpCandidates.Held earlier : candidates.removeAllOf(datagram)) {
            move(earlier, datagram, flow);
            tracker.take(earlier.payload(), earlier.length(), earlier.micros());
        }
    }

    private void move(RtpCandidates.Held undecoded, CapturedPacket later, Flow flow) {
        flow.count(undecoded.micros(), undecoded.length());
        others.computeIfPresent(FlowKey.ofUndecoded(later), (same, other) -> {
            other.meter().remove(undecoded.micros(), undecoded.length());
            return other.meter().packets() > 0 ? other : null;
        });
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
    public Stream<StreamRow> rowsAt(long nowMicros, boolean mean, LocalDrops drops) {
        var flows = new TreeMap<FlowKey, Flow>(FlowKey.ORDER);
        flows.putAll(streams);
        flows.putAll(others);
        Map<FlowKey, Long> interfaces =
                flows.keySet().stream().collect(Collectors.groupingBy(FlowKey::anywhere, Collectors.counting()));
        var announced = new HashMap<FlowKey, List<Sap>>();
        announcements.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparing(Sap::name)))
                .forEach(session -> announced
                        .computeIfAbsent(session.getKey().flow(), first -> new ArrayList<>())
                        .add(session.getValue()));
        return flows.entrySet().stream().map(flow -> flow.getValue()
                .rowAt(
                        nowMicros,
                        mean,
                        drops.of(flow.getKey().group()),
                        interfaces.getOrDefault(flow.getKey().anywhere(), 1L) > 1,
                        announced.getOrDefault(flow.getKey(), List.of())));
    }
}
