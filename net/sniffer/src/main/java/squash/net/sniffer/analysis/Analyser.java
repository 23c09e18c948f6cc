package squash.net.sniffer.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.ForeignMessage;
import squash.net.sniffer.streams.Flows;
import squash.net.sniffer.streams.JoinLog;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.Text;

/** Describes, counts and filters all traffic. One thread may feed it while another asks for its statistics. */
public final class Analyser {
    private final JoinLog joins = new JoinLog();
    private final Flows flows = new Flows(joins);
    private final HiddenTraffic hidden = new HiddenTraffic();
    private final GameAnalyser game;
    private final @Nullable CaptureScope scope;

    private final PacketFilter filter;
    private final boolean describes;
    private boolean anyPassed;

    /**
     *  @param scope null where sockets have already chosen the traffic
     * @param describes if not, every gist is empty, which saves most of the work where none is shown
     * @param remarks takes sentences about the traffic, each once
     */
    public Analyser(
            @Nullable CaptureScope scope,
            PacketFilter filter,
            Authenticator authenticator,
            boolean describes,
            Consumer<String> remarks) {
        this.describes = describes;
        this.scope = scope;
        this.filter = filter;

        game = new GameAnalyser(authenticator, remarks);
    }

    /** The sniffer's own socket has joined this group. */
    public synchronized void joined(Ip group, long micros) {
        joins.joined(group, micros);
    }

    /**
     * Null if it is out of scope or filtered out. What is filtered out still counts, or it would look like loss.
     *
     * @param decoded by {@link GameAnalyser#decode}, which another thread may do
     */
    public synchronized @Nullable Dissection read(CapturedPacket captured, Decoded decoded) {
        joins.see(captured);
        if (captured instanceof Udp udp && scope != null && !scope.covers(udp, decoded)) {
            if (!anyPassed) {
                hidden.add(captured);
            }
            return null;
        }
        Dissection packet = dissect(captured, decoded);
        if (filter.passes(packet)) {
            anyPassed |= captured instanceof Udp || !filter.types().isEmpty();
            return packet;
        }
        if (!anyPassed) {
            hidden.add(packet);
        }
        return null;
    }

    private Dissection dissect(CapturedPacket captured, Decoded decoded) {
        ForeignMessage foreign = null;
        if (captured instanceof Udp udp) {
            if (decoded instanceof Packet packet) {
                return game.read(udp, packet, describes);
            } else if (decoded instanceof Decoded.Foreign) {
                foreign = flows.take(udp);
            } else {
                flows.countUndecoded(udp);
            }
        }
        String gist = !describes
                ? ""
                : foreign == null ? MessageSummary.ofOther(captured, decoded) : Text.safe(foreign.gist());
        return new Dissection(captured, decoded, null, null, foreign, gist, Authenticator.Authenticity.NOT_CHECKED);
    }

    /** With mean rates, or else those of the last few seconds. */
    public synchronized Statistics statisticsAt(long nowMicros, boolean mean, LocalDrops drops) {
        return new Statistics(
                nowMicros,
                game.rowsAt(nowMicros, mean, drops).filter(filter::passes).toList(),
                flows.rowsAt(nowMicros, mean, drops).filter(filter::passes).toList(),
                drops.byGroup());
    }

    /** What there is to say of IGMP's and MLD's. */
    synchronized Optional<String> queriers() {
        return joins.finding();
    }

    /** If the options have hidden every datagram, what there was. {@code holder} starts the sentence. */
    public synchronized List<String> whatWasHidden(String holder) {
        return anyPassed ? List.of() : hidden.sentences(holder);
    }
}
