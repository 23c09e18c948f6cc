package squash.launcher.sniffer.analysis;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.decoders.ForeignMessage;
import squash.launcher.sniffer.decoders.Protocol;
import squash.launcher.sniffer.groups.CaptureScope;
import squash.launcher.sniffer.reading.Filter;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Scope;
import squash.launcher.sniffer.reading.Sniffer;
import squash.launcher.sniffer.streams.Flows;
import squash.launcher.sniffer.streams.JoinLog;
import squash.launcher.sniffer.streams.StreamRow;
import squash.net.sniffer.capture.Sighting;
import squash.net.sniffer.ip.Membership;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.Seal;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** Describes, counts and filters all traffic. One thread may feed it while another asks for its statistics. */
public final class Analyser {
    private final JoinLog joins = new JoinLog();
    private final Flows flows = new Flows(joins);
    private final Inventory hidden = new Inventory();
    private final Sniffer game;
    private final @Nullable CaptureScope scope;
    private final List<String> kinds;
    private final Filter filter;
    private boolean describes = true;
    private boolean anyPassed;

    /**
     * With a seal, private courts are checked.
     *
     * @param scope null where sockets have already chosen the traffic
     * @param filter whose types may be protocols too
     * @param remarks takes sentences about the traffic, each once
     */
    public Analyser(@Nullable CaptureScope scope, Filter filter, @Nullable Seal seal, Consumer<String> remarks) {
        this.scope = scope;
        this.filter = filter;
        kinds = filter.types();
        game = new Sniffer(new Scope(null, 0, true), filter, seal, remarks);
    }

    /** From now on every gist is empty, which saves most of the work where none is shown. */
    public synchronized void skipGists() {
        describes = false;
    }

    /** The sniffer's own socket has joined this group. */
    public synchronized void joined(Ip group, long micros) {
        joins.joined(group, micros);
    }

    /**
     * Null if it is out of scope or filtered out. What is filtered out still counts, or it would look like loss.
     *
     * @param decoded by {@link Sniffer#decode}, which another thread may do
     */
    public synchronized @Nullable Dissection read(Sighting sighting, Decoded decoded) {
        Membership membership = sighting.membership();
        joins.see(sighting, membership);
        if (membership == null && scope != null && !scope.covers(sighting, decoded)) {
            if (!anyPassed) {
                hidden.add(sighting);
            }
            return null;
        }
        Dissection packet = dissect(sighting, decoded, membership == null);
        if (passes(packet)) {
            anyPassed |= membership == null || !kinds.isEmpty();
            return packet;
        }
        if (!anyPassed) {
            hidden.add(packet);
        }
        return null;
    }

    private Dissection dissect(Sighting sighting, Decoded decoded, boolean isDatagram) {
        ForeignMessage meaning = null;
        if (isDatagram && decoded instanceof Decoded.Foreign) {
            meaning = flows.take(sighting);
        } else if (isDatagram && !(decoded instanceof Packet)) {
            flows.countUndecoded(sighting);
        }
        if (meaning == null) {
            return new Dissection(game.readDecoded(sighting, decoded, describes), null);
        }
        String gist = describes ? Terminal.safe(meaning.gist()) : "";
        return new Dissection(new Reading(sighting, decoded, null, null, gist, false), meaning);
    }

    private boolean passes(Dissection packet) {
        Reading reading = packet.reading();
        return (kinds.isEmpty() || kinds.stream().anyMatch(packet::isA))
                && filter.passes(
                        reading.court(), reading.sender(), packet.sighting().from());
    }

    /** With mean rates, or else those of the last few seconds. */
    public synchronized Statistics statisticsAt(long nowMicros, boolean mean, Map<Address, Long> droppedHere) {
        List<StreamRow> streams = flows.rowsAt(nowMicros, mean, droppedHere).stream()
                .filter(row -> filter.passes(null, null, row.key().source()) && isOfAWantedProtocol(row))
                .toList();
        return new Statistics(
                nowMicros, mean ? game.summaryAt(nowMicros) : game.rowsAt(nowMicros), streams, droppedHere);
    }

    private boolean isOfAWantedProtocol(StreamRow row) {
        return Collections.disjoint(kinds, Protocol.LABELS)
                || kinds.contains(Reading.FOREIGN)
                || Stream.of(row.protocol(), row.key().protocol())
                        .anyMatch(protocol -> protocol != null && kinds.contains(protocol.label()));
    }

    /** If the options have hidden every datagram, what there was. {@code holder} starts the sentence. */
    public synchronized List<String> whatWasHidden(String holder) {
        return anyPassed ? List.of() : hidden.sentences(holder);
    }
}
