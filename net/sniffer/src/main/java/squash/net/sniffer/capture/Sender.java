package squash.net.sniffer.capture;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** What has been heard from one sender. */
public final class Sender {
    public static final int HISTORY_SECONDS = 120;

    private static final int MAX_ADDRESSES = 8;

    private final Sequence lobby = new Sequence();
    private final Sequence court = new Sequence();
    private final Set<Address> addresses = new LinkedHashSet<>();
    private final RateMeter meter = new RateMeter();
    private final Jitter jitter = new Jitter();
    private @Nullable Header latest;

    /** Packets, and bytes of UDP payload, a second. */
    public record Rate(double packets, double bytes) {}

    Sender() {}

    void hear(Udp udp, Decoded decoded) {
        meter.add(udp.micros(), udp.length());
        if (addresses.size() < MAX_ADDRESSES) {
            addresses.add(udp.from());
        }
        if (decoded instanceof Packet packet && isNew(packet)) {
            time(packet.header(), udp.micros());
        }
    }

    /** Number 0 is on whatever goes to one peer alone, outside the sequence. */
    private boolean isNew(Packet packet) {
        int number = packet.header().sequence();
        return number == 0 || (packet.message().type().isLobby() ? lobby : court).take(number);
    }

    private void time(Header header, long arrivalMicros) {
        if (!header.court().equals(Id.NOBODY) || latest == null) {
            latest = header;
        }
        if (!header.time().equals(CourtTime.ZERO)) {
            jitter.take(header.time().micros(), arrivalMicros);
        }
    }

    /** Null for a sender that does not speak the game's protocol. */
    public @Nullable Header latest() {
        return latest;
    }

    /** One for each interface that it was heard to send on, with loopback last. */
    public List<Address> addresses() {
        return addresses.stream()
                .sorted(Comparator.comparing(Address::isLoopback))
                .toList();
    }

    public long packets() {
        return meter.packets();
    }

    public long bytes() {
        return meter.bytes();
    }

    public long lost() {
        return lobby.lost() + court.lost();
    }

    /** The share of its sequence numbers that never came. */
    public double loss() {
        return lost() / (double) Math.max(1, lobby.expected() + court.expected());
    }

    public long duplicates() {
        return lobby.duplicates() + court.duplicates();
    }

    public long reordered() {
        return lobby.reordered() + court.reordered();
    }

    /** Empty for a sender that does not stamp its packets. */
    public OptionalDouble jitterMs() {
        return jitter.ms();
    }

    public long lastMicros() {
        return meter.lastMicros();
    }

    /** In that second since 1970, if it is one of the last two minutes in which the sender was heard. */
    public Rate rateIn(long second) {
        return meter.rateIn(second);
    }

    /** Over the last five seconds or so. */
    public Rate rateAt(long nowMicros) {
        return meter.rateAt(nowMicros);
    }

    /** From its first packet to its last. */
    public Rate meanRate() {
        return meter.meanRate();
    }

    /** Packets in each of the last whole seconds, oldest first. */
    public List<Double> historyAt(long nowMicros) {
        return meter.historyAt(nowMicros);
    }
}
