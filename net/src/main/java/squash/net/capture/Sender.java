package squash.net.capture;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** What has been heard from one sender. */
public final class Sender {
    public static final int HISTORY_SECONDS = 120;

    private static final int RATE_SECONDS = 5;
    private static final int MAX_ADDRESSES = 8;

    /** As in RTP (RFC 3550), each packet moves the estimate a sixteenth of the way. */
    private static final double JITTER_GAIN = 1 / 16.0;

    /** A change of transit time beyond this is the sender setting its clock. */
    private static final long CLOCK_STEP_MICROS = 2_000_000;

    private final Sequence lobby = new Sequence();
    private final Sequence court = new Sequence();
    private final Set<Address> addresses = new LinkedHashSet<>();
    private final long[] slotSecond = new long[HISTORY_SECONDS];
    private final int[] slotPackets = new int[HISTORY_SECONDS];
    private final long[] slotBytes = new long[HISTORY_SECONDS];
    private @Nullable Header latest;
    private @Nullable Long transitMicros;
    private double jitterMicros;
    private long firstMicros = Long.MAX_VALUE;
    private long lastMicros;
    private long packets;
    private long bytes;

    /** Packets, and bytes of UDP payload, a second. */
    public record Rate(double packets, double bytes) {}

    Sender() {}

    void hear(Udp udp, Decoded decoded) {
        packets++;
        bytes += udp.length();
        firstMicros = Math.min(firstMicros, udp.micros());
        lastMicros = Math.max(lastMicros, udp.micros());
        if (addresses.size() < MAX_ADDRESSES) {
            addresses.add(udp.from());
        }
        long second = udp.micros() / 1_000_000;
        int slot = Math.floorMod(second, HISTORY_SECONDS);
        if (slotSecond[slot] != second) {
            slotSecond[slot] = second;
            slotPackets[slot] = 0;
            slotBytes[slot] = 0;
        }
        slotPackets[slot]++;
        slotBytes[slot] += udp.length();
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
        if (header.time().equals(CourtTime.ZERO)) {
            return;
        }
        long transit = arrivalMicros - header.time().micros();
        if (transitMicros != null && Math.abs(transit - transitMicros) < CLOCK_STEP_MICROS) {
            jitterMicros += (Math.abs(transit - transitMicros) - jitterMicros) * JITTER_GAIN;
        }
        transitMicros = transit;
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
        return packets;
    }

    public long bytes() {
        return bytes;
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
        return transitMicros == null ? OptionalDouble.empty() : OptionalDouble.of(jitterMicros / 1000);
    }

    public long lastMicros() {
        return lastMicros;
    }

    /** In that second since 1970, if it is one of the last two minutes in which the sender was heard. */
    public Rate rateIn(long second) {
        int slot = Math.floorMod(second, HISTORY_SECONDS);
        return slotSecond[slot] == second ? new Rate(slotPackets[slot], (double) slotBytes[slot]) : new Rate(0, 0);
    }

    /** Over the last five seconds or so. */
    public Rate rateAt(long nowMicros) {
        long firstSecond = nowMicros / 1_000_000 - RATE_SECONDS;
        double recentPackets = 0;
        double recentBytes = 0;
        for (long second = firstSecond; second <= nowMicros / 1_000_000; second++) {
            recentPackets += rateIn(second).packets();
            recentBytes += rateIn(second).bytes();
        }
        return over(nowMicros - Math.max(firstMicros, firstSecond * 1_000_000), recentPackets, recentBytes);
    }

    /** From its first packet to its last. */
    public Rate meanRate() {
        return over(lastMicros - firstMicros, (double) packets, (double) bytes);
    }

    private static Rate over(long micros, double packets, double bytes) {
        double seconds = Math.max(1, micros / 1e6);
        return new Rate(packets / seconds, bytes / seconds);
    }
}
