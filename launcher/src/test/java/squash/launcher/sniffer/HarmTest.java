package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.streams.Delivery;
import squash.net.sniffer.streams.StreamHistory;
import squash.net.sniffer.streams.StreamRow;
import squash.net.wire.Decoded;

/** A stream is made, known harm is done to it, and the figures must be that harm, on any link. */
class HarmTest {
    private static final String GROUP = "239.1.1.1";

    /** How a sender fills its datagrams with transport packets. */
    enum Packing {
        SEVEN(188, 7 * 188),
        ONE(188, 188),
        WITH_PARITY(204, 7 * 204),
        STAMPED(192, 7 * 192);

        final int stride;
        final int bytes;

        Packing(int stride, int bytes) {
            this.stride = stride;
            this.bytes = bytes;
        }
    }

    /** What is delivered, and a count of what was done to it. */
    private static final class Network {
        final List<CapturedPacket> delivered = new ArrayList<>();
        long lost;
        long copies;
        long late;
        long restarts;

        void deliver(double seconds, byte[] payload) {
            delivered.add(Foreign.datagram(seconds, GROUP, 5004, payload));
        }

        Delivery figures(Link link) throws IOException {
            delivered.sort(Comparator.comparingLong(CapturedPacket::micros));
            var analyser = new Analyser(null, PacketFilter.NONE, null, false, remark -> {});
            try (var reader = CaptureReader.of(new ByteArrayInputStream(link.pcap(delivered, Integer.MAX_VALUE)))) {
                for (CapturedPacket packet; (packet = reader.next()) != null; ) {
                    analyser.read(packet, new Decoded.Foreign());
                }
                assertThat(reader.caveats()).isEmpty();
                List<StreamRow> rows = analyser.statisticsAt(reader.nowMicros(), true, LocalDrops.NONE)
                        .streams();
                assertThat(rows).hasSize(1);
                assertThat(rows.get(0).volume().packets()).isEqualTo(delivered.size());
                assertThat(rows.get(0).timeline().stream()
                                .mapToLong(StreamHistory.Step::missing)
                                .sum())
                        .isEqualTo(rows.get(0).delivery().missing());
                return rows.get(0).delivery();
            }
        }

        void assertExactly(Delivery figures) {
            assertThat(List.of(figures.lost(), figures.duplicates(), figures.reordered(), figures.restarts()))
                    .as("lost, duplicates, reordered and restarts")
                    .containsExactly(lost, copies, late, restarts);
        }
    }

    /**
     * Harms overlap freely. Only a run's first and last few packets are spared, since nothing could show their loss.
     */
    @Property(tries = 60, seed = "26", shrinking = ShrinkingMode.OFF)
    void rtpShowsAnyHarmExactly(@ForAll long seed, @ForAll Link link) throws IOException {
        var random = new Random(seed);
        var network = new Network();
        double interval = List.of(0.0002, 0.001, 0.02).get(random.nextInt(3));
        double seconds = 0;
        for (int run = random.nextInt(3); run >= 0; run--) {
            int first = run == 0 ? 65_536 - random.nextInt(200) : random.nextInt(65_536);
            int firstTimestamp = random.nextInt();
            int sent = 0;
            for (int index = 0; index < 200; index++, sent++, seconds += interval) {
                boolean spared = index < 8 || index > 190;
                int burst =
                        spared || random.nextInt(10) > 0 ? 0 : random.nextInt(8) == 0 ? 1 + random.nextInt(9000) : 1;
                network.lost += burst;
                sent += burst;
                seconds += burst * interval;
                byte[] packet = Foreign.rtp(
                        96, first + sent, firstTimestamp + Math.round(48_000 * interval * sent), 7, new byte[4]);
                network.deliver(
                        seconds + (spared || random.nextInt(10) > 0 ? 0 : (1.5 + random.nextInt(5)) * interval),
                        packet);
                if (!spared && random.nextInt(10) == 0) {
                    network.deliver(seconds + 6.7 * interval, packet);
                    network.copies++;
                }
            }
            network.restarts += run > 0 ? 1 : 0;
            seconds += random.nextInt(3) * random.nextDouble();
        }
        Delivery figures = network.figures(link);
        network.late = overtaken(network.delivered);

        network.assertExactly(figures);
        assertThat(figures.isAtLeast()).isFalse();
    }

    /** How many first came after one that was sent a little later. */
    private static long overtaken(List<CapturedPacket> delivered) {
        var seen = new HashSet<Long>();
        long count = 0;
        ByteBuffer newest = ByteBuffer.wrap(delivered.get(0).payload());
        for (CapturedPacket packet : delivered) {
            var header = ByteBuffer.wrap(packet.payload());
            int ticksBack = newest.getInt(4) - header.getInt(4);
            boolean isBehind = ticksBack > 0 && ticksBack < 10_000;
            count += seen.add(header.getLong(0)) && isBehind ? 1 : 0;
            newest = isBehind ? newest : header;
        }
        return count;
    }

    /** One harm at a time, and none that a counter of four bits could not tell. */
    @Property(tries = 60, seed = "26", shrinking = ShrinkingMode.OFF)
    void mpegTsShowsEachHarmExactly(@ForAll long seed, @ForAll Packing packing, @ForAll Link link) throws IOException {
        var random = new Random(seed);
        var network = new Network();
        int each = packing.bytes / packing.stride;
        double seconds = 0;
        for (int run = random.nextInt(2); run >= 0; run--) {
            List<byte[]> datagrams = transportStream(random, packing, 240);
            for (int index = 0; index < datagrams.size(); index++, seconds += 0.01) {
                int harm = index % 30 == 28 && index < 220 ? random.nextInt(4) : -1;
                int size = 1 + random.nextInt(2);
                if (harm == 0) {
                    network.lost += size * each;
                    index += size;
                    seconds += size * 0.01;
                } else if (harm == 1 || harm == 2) {
                    // A clump of copies, from as far back as the counters take to come round, and further.
                    int back = 3 + random.nextInt(25);
                    for (int copy = 0; copy < size; copy++) {
                        network.deliver(seconds - 0.005 + copy / 1e4, datagrams.get(index - back + copy));
                    }
                    network.copies += size;
                }
                network.late += harm == 3 ? 1 : 0;
                network.deliver(
                        seconds + (harm == 3 ? 0.015 + 0.01 * (2 + random.nextInt(5)) : 0), datagrams.get(index));
            }
            network.restarts += run;
        }

        network.assertExactly(network.figures(link));
    }

    /** Bursts hide whole turns of a counter, so the figure may be less than the loss, but then it says so. */
    @Property(tries = 60, seed = "26", shrinking = ShrinkingMode.OFF)
    void mpegTsNeverClaimsMoreThanWasLostOrLessWithoutSayingSo(@ForAll long seed, @ForAll Packing packing)
            throws IOException {
        var random = new Random(seed);
        var network = new Network();
        List<byte[]> datagrams = transportStream(random, packing, 400);
        int oneIn = 10 + random.nextInt(300);
        for (int index = 0; index < datagrams.size(); index++) {
            int burst = index > 20 && index < 330 && random.nextInt(oneIn) == 0
                    ? 1 + random.nextInt(random.nextBoolean() ? 2 : 50)
                    : 0;
            network.lost += burst * packing.bytes / packing.stride;
            index += burst;
            network.deliver(index * 0.01, datagrams.get(index));
            if (random.nextInt(10) == 0) {
                network.deliver(index * 0.01 + 0.0001 + random.nextInt(4) * 0.01, datagrams.get(index));
            }
        }
        Delivery figures = network.figures(Link.RAW);

        assertThat(figures.lost()).isBetween(figures.isAtLeast() ? 0 : network.lost, network.lost);
    }

    /** As ffmpeg sends by default: it fills datagrams whatever the packets, and ends each frame with a short one. */
    @Property(tries = 60, seed = "26", shrinking = ShrinkingMode.OFF)
    void packetsThatStraddleDatagramsAreLostOnlyWithThem(@ForAll long seed, @ForAll boolean loses) throws IOException {
        var random = new Random(seed);
        var network = new Network();
        List<byte[]> packets = transportStream(random, Packing.ONE, 4000);
        int index = 0;
        for (int at = 0, frame; at < packets.size() - 100; at += frame) {
            frame = 1 + random.nextInt(60);
            int offset = 0;
            for (byte[] datagram : Foreign.cut(TsBuilder.datagram(packets.subList(at, at + frame)), 1472)) {
                if (++index % 40 == 0 && loses && at < packets.size() - 200) {
                    network.lost += (offset + datagram.length + 187) / 188 - offset / 188;
                } else {
                    network.deliver(0.01 * (at + offset / 188.0), datagram);
                }
                offset += datagram.length;
            }
        }

        Delivery figures = network.figures(Link.RAW);

        // The packet that a loss breaks off goes unseen if the next datagram happens to fit it.
        assertThat(figures.lost()).isBetween(network.lost - (loses ? index / 40 : 0), network.lost);
        assertThat(figures.isAtLeast()).isEqualTo(loses);
    }

    /** Picture with a clock, and sound, whose counters start anywhere. The clock wraps in one stream of four. */
    private static List<byte[]> transportStream(Random random, Packing packing, int datagrams) {
        var stream = ByteBuffer.allocate(datagrams * packing.bytes);
        int each = packing.bytes / packing.stride;
        int[] counters = {random.nextInt(16), random.nextInt(16)};
        long clock = random.nextInt(4) == 0 ? (1L << 33) - 90_000 : random.nextLong(1L << 33);
        for (int index = 0; index < datagrams * each; index++) {
            int sound = index % 5 == 4 ? 1 : 0;
            boolean hasClock = index % 10 == 0;
            stream.position(index * packing.stride + (packing == Packing.STAMPED ? 4 : 0))
                    .put((byte) 0x47)
                    .putChar((char) (256 + sound))
                    .put((byte) ((hasClock ? 0x30 : 0x10) | counters[sound]++ % 16));
            if (hasClock) {
                stream.putChar((char) 0x0710).putLong((clock + 900L * index / each) << 31);
            }
            stream.putLong(random.nextLong());
        }
        return Foreign.cut(stream.array(), packing.bytes);
    }
}
