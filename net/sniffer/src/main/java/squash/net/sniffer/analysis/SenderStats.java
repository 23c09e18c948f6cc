package squash.net.sniffer.analysis;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.streams.Delivery;
import squash.net.sniffer.streams.Jitter;
import squash.net.sniffer.streams.RateMeter;
import squash.net.sniffer.streams.SequenceCounter;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** What has been heard from one sender of the game. */
final class SenderStats {
    private static final int MAX_ADDRESSES = 8;

    private final SequenceCounter lobby = new SequenceCounter();
    private final SequenceCounter court = new SequenceCounter();
    private final Set<Address> addresses = new LinkedHashSet<>();
    private final RateMeter meter = new RateMeter();
    private final Jitter jitter = new Jitter();
    private Header latest;

    SenderStats(Header first) {
        latest = first;
    }

    void hear(Udp udp, Packet packet) {
        meter.add(udp.micros(), udp.length());
        if (addresses.size() < MAX_ADDRESSES) {
            addresses.add(udp.from());
        }
        Header header = packet.header();
        // Number 0 is on whatever goes to one peer alone, outside the sequence.
        if (header.sequence() == 0 || (packet.message().type().isLobby() ? lobby : court).take(header.sequence())) {
            latest = header.court().equals(Id.NOBODY) ? latest : header;
            if (!header.time().equals(CourtTime.ZERO)) {
                jitter.take(header.time().micros(), udp.micros());
            }
        }
    }

    /** The latest that names a court, if any has. */
    Header latest() {
        return latest;
    }

    SenderRow rowAt(long nowMicros, boolean mean, long droppedHere, Identity sender, @Nullable Identity itsCourt) {

        return new SenderRow(
                sender,
                itsCourt,
                addresses.stream()
                        .sorted(Comparator.comparing(Address::isLoopback))
                        .toList(),
                meter.volumeAt(nowMicros, mean ? meter.meanRate() : meter.rateAt(nowMicros)),
                Delivery.of(
                                lobby.expected() + court.expected(),
                                lobby.lost() + court.lost(),
                                lobby.duplicates() + court.duplicates(),
                                lobby.reordered() + court.reordered(),
                                jitter.ms())
                        .lessDroppedHere(droppedHere),
                latest.sealed(),
                latest.wantsCopies());
    }
}
