package squash.net.sniffer.streams;

import java.util.List;
import java.util.stream.LongStream;

/** Packets and bytes: in all, and in each of the last seconds. */
public final class RateMeter {
    private static final int SLOTS = 120;
    private static final int RATE_SECONDS = 5;

    private final long[] slotSecond = new long[SLOTS];
    private final int[] slotPackets = new int[SLOTS];
    private final long[] slotBytes = new long[SLOTS];
    private long firstMicros = Long.MAX_VALUE;
    private long lastMicros;
    private long packets;
    private long bytes;

    public void add(long micros, int length) {
        packets++;
        bytes += length;
        firstMicros = Math.min(firstMicros, micros);
        lastMicros = Math.max(lastMicros, micros);
        long second = micros / 1_000_000;
        int slot = Math.floorMod(second, SLOTS);
        if (slotSecond[slot] != second) {
            slotSecond[slot] = second;
            slotPackets[slot] = 0;
            slotBytes[slot] = 0;
        }
        slotPackets[slot]++;
        slotBytes[slot] += length;
    }

    /** Takes back a packet that has turned out to belong elsewhere. */
    public void remove(long micros, int length) {
        packets--;
        bytes -= length;
        int slot = Math.floorMod(micros / 1_000_000, SLOTS);
        if (slotSecond[slot] == micros / 1_000_000) {
            slotPackets[slot]--;
            slotBytes[slot] -= length;
        }
    }

    public long packets() {
        return packets;
    }

    public long lastMicros() {
        return lastMicros;
    }

    Volume.Rate rateIn(long second) {
        int slot = Math.floorMod(second, SLOTS);
        return slotSecond[slot] == second
                ? new Volume.Rate(slotPackets[slot], (double) slotBytes[slot])
                : new Volume.Rate(0, 0);
    }

    /** The rate is one of this meter's. */
    public Volume volumeAt(long nowMicros, Volume.Rate rate) {
        long now = nowMicros / 1_000_000;
        List<Double> history = LongStream.range(now - SLOTS + 1, now)
                .mapToObj(second -> rateIn(second).packets())
                .toList();
        return new Volume(packets, bytes, rate, Math.max(0, nowMicros - lastMicros) / 1e6, history);
    }

    /** Over the last five seconds or so. */
    public Volume.Rate rateAt(long nowMicros) {
        long firstSecond = nowMicros / 1_000_000 - RATE_SECONDS;
        double recentPackets = 0;
        double recentBytes = 0;
        for (long second = firstSecond; second <= nowMicros / 1_000_000; second++) {
            recentPackets += rateIn(second).packets();
            recentBytes += rateIn(second).bytes();
        }
        return over(nowMicros - Math.max(firstMicros, firstSecond * 1_000_000), recentPackets, recentBytes);
    }

    /** From the first packet to the last, or over a second if that is longer. */
    public Volume.Rate meanRate() {
        return over(lastMicros - firstMicros, (double) packets, (double) bytes);
    }

    /** The same for packets that come at a pace, however briefly: each stands for the time until the next. */
    public Volume.Rate pace() {
        if (lastMicros <= firstMicros || packets < 2) {
            return meanRate();
        }
        double perSecond = (packets - 1) * 1e6 / (lastMicros - firstMicros);
        return new Volume.Rate(perSecond, perSecond * bytes / packets);
    }

    private static Volume.Rate over(long micros, double packets, double bytes) {
        double seconds = Math.max(1, micros / 1e6);
        return new Volume.Rate(packets / seconds, bytes / seconds);
    }

    /**
     * How much has come from one sender, with bytes of UDP payload.
     *
     * @param history packets in each of the last whole seconds, oldest first
     */
    public record Volume(long packets, long bytes, Rate rate, double silentSeconds, List<Double> history) {
        /** In a second. */
        public record Rate(double packets, double bytes) {}
    }
}
