package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.Mdns;
import squash.net.sniffer.decoders.Parity;
import squash.net.sniffer.decoders.ProbeDatagram;
import squash.net.sniffer.decoders.Rtp;
import squash.net.sniffer.decoders.Sap;
import squash.net.sniffer.decoders.Ssdp;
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
    public @Nullable ForeignMessage take(Udp datagram) {
        FlowKey key = FlowKey.ofUndecoded(datagram);
        byte[] bytes = datagram.payload();
        ProbeDatagram probe = ProbeDatagram.decode(bytes);
        if (probe != null) {
            FlowKey run = key.as(ForeignProtocol.PROBE, probe.run());
            return streams.computeIfAbsent(run, first -> new Flow(run, new ProbeTracker(listeningSince(run)), joins))
                    .take(datagram);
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
    public void countUndecoded(Udp datagram) {
        countOther(FlowKey.ofUndecoded(datagram), datagram);
    }

    private @Nullable ForeignMessage takeMedia(FlowKey key, Udp datagram) {
        FlowKey bare = key.as(ForeignProtocol.MPEG_TS, 0);
        Rtp rtp = Rtp.decode(datagram.payload(), datagram.length());
        Flow flow = rtp == null ? null : streams.get(key.as(ForeignProtocol.RTP, rtp.ssrc()));
        flow = flow == null ? streams.get(bare) : flow;
        if (flow == null) {
            // What looks like RTP may carry transport packets, or their parity, and so proves no bare stream.
            flow = rtp == null
                    ? startBare(bare, datagram)
                    : startRtp(key.as(ForeignProtocol.RTP, rtp.ssrc()), datagram, rtp);
        }
        if (flow == null) {
            countOther(key, datagram);
            return null;
        }
        return flow.take(datagram);
    }

    /** Null unless this datagram proves it to be a stream. */
    private @Nullable Flow startRtp(FlowKey key, Udp datagram, Rtp rtp) {
        List<RtpCandidates.Held> earlier = candidates.offer(key, rtp, datagram);
        if (earlier.isEmpty()) {
            return null;
        }
        boolean isParity = Parity.decode(rtp, datagram.payload()) != null
                && earlier.stream()
                        .allMatch(held ->
                                Parity.decode(held.rtp(), held.datagram().payload()) != null);
        RtpCandidates.Held first = earlier.get(0);
        return start(key, new RtpTracker(first.rtp(), first.datagram().micros(), isParity), earlier);
    }

    /** The same. An earlier datagram that started in the middle of a packet may have looked like RTP. */
    private @Nullable Flow startBare(FlowKey key, Udp datagram) {
        return datagram.isWhole() && TsSplitter.isProof(datagram.payload())
                ? start(key, new TsTracker(datagram.micros()), candidates.removeAllOf(datagram))
                : null;
    }

    /** The datagrams that came before the proof move into the new stream. */
    private Flow start(FlowKey key, StreamTracker tracker, List<RtpCandidates.Held> earlier) {
        var flow = new Flow(key, tracker, joins);
        streams.put(key, flow);
        for (RtpCandidates.Held held : earlier) {
            flow.take(held.datagram());
            others.computeIfPresent(FlowKey.ofUndecoded(held.datagram()), (same, other) -> {
                other.meter().remove(held.datagram().micros(), held.datagram().length());
                return other.meter().packets() > 0 ? other : null;
            });
        }
        return flow;
    }

    private void countOther(FlowKey key, Udp datagram) {
        others.computeIfAbsent(key, first -> new Flow(key, null, joins)).take(datagram);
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
                        drops.of(flow.getKey().group()::equals),
                        interfaces.getOrDefault(flow.getKey().anywhere(), 1L) > 1,
                        announced.getOrDefault(flow.getKey(), List.of())));
    }
}
