package squash.net.sniffer.analysis;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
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

    /** The latest that names a court, if any has. */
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
                jitter.take(header.time().micros(), udp.micros(), /* steady= */ true);
            }
        }
    }

    SenderRow rowAt(long nowMicros, boolean mean, long droppedHere, NameDirectory directory) {
        Delivery numbers = lobby.delivery(/* mayMissMore= */ false, jitter.ms())
                .plus(court.delivery(/* mayMissMore= */ false, jitter.ms()));
        return new SenderRow(
                directory.sender(latest.sender()),
                directory.courtOf(latest),
                addresses.stream()
                        .sorted(Comparator.comparing(Address::isLoopback))
                        .toList(),
                meter.volumeAt(nowMicros, mean ? meter.meanRate() : meter.rateAt(nowMicros)),
                numbers.withDroppedHere(droppedHere),
                latest.sealed(),
                latest.wantsCopies());
    }
}
