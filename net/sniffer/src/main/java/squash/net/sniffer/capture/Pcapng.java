package squash.net.sniffer.capture;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.link.Frame;
import squash.sim.court.Names;

/** The block format. Each section has its own byte order and interfaces, and each interface its own clock. */
final class Pcapng implements FrameReader {
    /** It reads the same in either byte order. */
    static final int SECTION = 0x0A0D0D0A;

    private static final int ORDER_MAGIC = 0x1A2B3C4D;
    private static final int INTERFACE = 1;
    private static final int OLD_PACKET = 2;
    private static final int SIMPLE_PACKET = 3;
    private static final int STATISTICS = 5;
    private static final int PACKET = 6;
    private static final int DROPS_OPTION = 4;
    private static final int CARD_DROPS_OPTION = 5;
    private static final int SYSTEM_DROPS_OPTION = 7;
    private static final int NAME_OPTION = 2;
    private static final int RESOLUTION_OPTION = 9;
    private static final int OFFSET_OPTION = 14;
    private static final int MAX_INTERFACES = 4096;
    private static final BigInteger MILLION = BigInteger.valueOf(1_000_000);

    private record Source(int linkType, String name, BigInteger ticksPerSecond, long offsetSeconds) {
        long micros(long high, long low) {
            if (ticksPerSecond.equals(MILLION)) {
                return (high << 32 | low) + offsetSeconds * 1_000_000;
            }
            BigInteger ticks = BigInteger.valueOf(high).shiftLeft(32).add(BigInteger.valueOf(low));
            return ticks.multiply(MILLION).divide(ticksPerSecond).longValue() + offsetSeconds * 1_000_000;
        }
    }

    private List<Source> sources = List.of();
    private ByteOrder order = ByteOrder.BIG_ENDIAN;
    private long latestMicros;

    /** Each interface's statistics count from the start, and each packet's from the one before. */
    private final Map<Integer, Long> dropsByInterface = new HashMap<>();

    private final AtomicLong dropsInStatistics = new AtomicLong();
    private final AtomicLong dropsBeforePackets = new AtomicLong();

    @Override
    public FrameReader copy() {
        var copy = new Pcapng();
        copy.sources = sources;
        copy.order = order;
        copy.latestMicros = latestMicros;
        return copy;
    }

    @Override
    public @Nullable Frame next(CaptureInput in) throws IOException {
        for (ByteBuffer head; (head = in.readUnlessAtEnd(8, order)) != null; ) {
            try {
                Frame frame = block(head, in);
                if (frame != null) {
                    return frame;
                }
            } catch (IndexOutOfBoundsException overrun) {
                throw BadCapture.damaged("a block is shorter than what it holds");
            }
        }
        return null;
    }

    private @Nullable Frame block(ByteBuffer head, CaptureInput in) throws IOException {
        int type = head.getInt(0);
        if (type == SECTION) {
            startSection(in);
        }
        long length = Integer.toUnsignedLong(head.order(order).getInt(4));
        long left = length - (type == SECTION ? 16 : 12);
        boolean wanted = type == INTERFACE || type == PACKET || type == OLD_PACKET || type == SIMPLE_PACKET;
        if (type == 0 && length == 0) {
            throw BadCapture.endsInZeros();
        } else if (left < 0 || length % 4 != 0 || (wanted && left > Frame.MAX_BYTES)) {
            throw BadCapture.damaged("a block claims " + length + " bytes");
        }
        // Reading, not skipping, works on a pipe too.
        while (left > Frame.MAX_BYTES) {
            left -= in.read(Frame.MAX_BYTES, order).limit();
        }
        ByteBuffer body = in.read((int) left, order);
        int lengthAgain = in.read(4, order).getInt();
        if (lengthAgain != (int) length) {
            throw lengthAgain == 0 ? BadCapture.endsInZeros() : BadCapture.damaged("a block's two lengths differ");
        }
        if (type == INTERFACE) {
            addSource(body);
        } else if (type == STATISTICS
                && length < Frame.MAX_BYTES
                && body.getInt(0) >= 0
                && body.getInt(0) < sources.size()) {
            long drops = count(body, 12, CARD_DROPS_OPTION) + count(body, 12, SYSTEM_DROPS_OPTION);
            dropsInStatistics.addAndGet(Math.max(0, drops - dropsByInterface.getOrDefault(body.getInt(0), 0L)));
            dropsByInterface.merge(body.getInt(0), drops, Math::max);
        }
        return switch (type) {
            case PACKET -> packet(source(body.getInt(0)), body);
            case OLD_PACKET -> packet(source(body.getChar(0)), body);
            case SIMPLE_PACKET ->
                frame(source(0), body.slice(4, Math.min(body.getInt(0), body.limit() - 4)), body.getInt(0));
            default -> null;
        };
    }

    private void startSection(CaptureInput in) throws IOException {
        int magic = in.read(4, ByteOrder.BIG_ENDIAN).getInt();
        if (magic != ORDER_MAGIC && Integer.reverseBytes(magic) != ORDER_MAGIC) {
            throw BadCapture.damaged("a section does not give its byte order");
        }
        order = magic == ORDER_MAGIC ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        sources = List.of();
        dropsByInterface.clear();
    }

    private void addSource(ByteBuffer body) throws BadCapture {
        if (sources.size() == MAX_INTERFACES) {
            throw new BadCapture("has more than " + MAX_INTERFACES + " interfaces");
        }
        String name = "";
        BigInteger ticksPerSecond = MILLION;
        long offsetSeconds = 0;
        for (int at = 8; at + 4 <= body.limit(); at += 4 + (body.getChar(at + 2) + 3 & ~3)) {
            ByteBuffer value = body.slice(at + 4, body.getChar(at + 2)).order(order);
            switch (body.getChar(at)) {
                case NAME_OPTION ->
                    name = Names.tidy(StandardCharsets.UTF_8.decode(value).toString());
                case RESOLUTION_OPTION ->
                    ticksPerSecond = (value.get(0) < 0 ? BigInteger.TWO : BigInteger.TEN).pow(value.get(0) & 0x7F);
                case OFFSET_OPTION -> offsetSeconds = value.getLong(0);
                default -> {}
            }
        }
        var source = new Source(body.getChar(0), name, ticksPerSecond, offsetSeconds);
        sources = Stream.concat(sources.stream(), Stream.of(source)).toList();
    }

    private Source source(int index) throws BadCapture {
        if (index < 0 || index >= sources.size()) {
            throw BadCapture.damaged("a packet is from an interface that it does not describe");
        }
        return sources.get(index);
    }

    private Frame packet(Source source, ByteBuffer body) {
        latestMicros = source.micros(Integer.toUnsignedLong(body.getInt(4)), Integer.toUnsignedLong(body.getInt(8)));
        ByteBuffer bytes = body.slice(20, body.getInt(12));
        dropsBeforePackets.addAndGet(count(body, 20 + (bytes.limit() + 3 & ~3), DROPS_OPTION));
        return frame(source, bytes, body.getInt(16));
    }

    private Frame frame(Source source, ByteBuffer bytes, int sentLength) {
        return new Frame(latestMicros, source.name(), source.linkType(), bytes, bytes.limit() < sentLength);
    }

    /** The value of a counter among the options that start here; 0 if it is not there, or is not known. */
    private static long count(ByteBuffer body, int optionsAt, int option) {
        for (int at = optionsAt; at + 4 + Long.BYTES <= body.limit(); at += 4 + (body.getChar(at + 2) + 3 & ~3)) {
            if (body.getChar(at) == option) {
                long count = body.getLong(at + 4);
                return count >>> Integer.SIZE == 0 ? count : 0;
            }
        }
        return 0;
    }

    @Override
    public long dropped() {
        return Math.max(dropsInStatistics.get(), dropsBeforePackets.get());
    }
}
