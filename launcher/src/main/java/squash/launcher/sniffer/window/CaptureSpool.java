package squash.launcher.sniffer.window;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Failure;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.CapturedPacket;
import squash.sim.court.Text;
import squash.sim.game.Words;

/**
 * Keeps a window's packets on disk, in temporary files that go when they are closed or the process dies. Past its bound
 * it drops the oldest eighth. Any thread may call it.
 */
final class CaptureSpool implements AutoCloseable {
    static final long MAX_BYTES = 1_000_000_000;

    private static final int SEGMENTS = 8;
    private static final int BUFFER_BYTES = 1 << 16;

    /** One file, which stays open while the spool or any reader holds it. */
    private static final class Segment {
        private final FileChannel file;
        private final CaptureWriter writer;
        private final OutputStream out;
        private final AtomicInteger holders = new AtomicInteger(1);
        private long packets;
        private long bytes;

        Segment(Path folder) throws IOException {
            file = FileChannel.open(
                    Files.createTempFile(folder, "squash-sniff-", ".pcap"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            out = new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES);
            writer = new CaptureWriter(out);
        }

        /** It leaves the file's own position to the writer. */
        InputStream bytesUpTo(long end) {
            return new InputStream() {
                private long at;

                @Override
                public int read() throws IOException {
                    byte[] one = new byte[1];
                    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
                }

                @Override
                public int read(byte[] into, int from, int length) throws IOException {
                    int count = at == end
                            ? -1
                            : file.read(ByteBuffer.wrap(into, from, (int) Math.min(length, end - at)), at);
                    at += Math.max(0, count);
                    return count;
                }
            };
        }

        void release() {
            try {
                if (holders.decrementAndGet() == 0) {
                    file.close();
                }
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        }
    }

    private final Deque<Segment> segments = new ArrayDeque<>();
    private final Path folder;
    private final long maxBytes;
    private long dropped;
    private @Nullable String failure;

    CaptureSpool(Path folder, long maxBytes) {
        this.folder = folder;
        this.maxBytes = maxBytes;
    }

    synchronized void add(CapturedPacket packet) {
        if (failure != null) {
            return;
        }
        try {
            if (segments.isEmpty() || segments.getLast().bytes >= maxBytes / SEGMENTS) {
                startASegment();
            }
            Segment last = segments.getLast();
            last.bytes += last.writer.write(packet);
            last.packets++;
        } catch (IOException failed) {
            failure = String.valueOf(failed.getMessage());
        }
    }

    private void startASegment() throws IOException {
        if (!segments.isEmpty()) {
            segments.getLast().out.flush();
        }
        if (segments.size() == SEGMENTS) {
            dropped += segments.getFirst().packets;
            segments.removeFirst().release();
        }
        segments.addLast(new Segment(folder));
    }

    /** Empty for as long as it has every packet. */
    synchronized Optional<String> shortfall() {
        if (failure != null) {
            return Optional.of("Save has no newer packets: " + folder + " cannot be written (" + failure + ").");
        }
        return dropped == 0
                ? Optional.empty()
                : Optional.of("Past " + Text.fixed(maxBytes / 1e9, 0) + " GB, Save no longer has the oldest "
                        + Words.count(dropped, "packet") + ".");
    }

    /** Returns how many packets. A file that was there stays as it was, unless the new one is whole. */
    long save(Path file) {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            try {
                long count = writeTo(draft, packet -> true);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return count;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failed) {
            throw Failure.of("cannot save " + file + ": " + failed.getMessage() + ".");
        }
    }

    /** Writes those that it has by now and that are wanted, and returns how many. More may be added meanwhile. */
    long writeTo(Path path, Predicate<CapturedPacket> wanted) throws IOException {
        Map<Segment, Long> held = hold();
        long count = 0;
        try (var writer =
                new CaptureWriter(new BufferedOutputStream(new FileOutputStream(path.toFile()), BUFFER_BYTES))) {
            for (var segment : held.entrySet()) {
                try (var reader = CaptureReader.of(segment.getKey().bytesUpTo(segment.getValue()))) {
                    for (CapturedPacket packet; (packet = reader.next()) != null; ) {
                        if (wanted.test(packet)) {
                            writer.write(packet);
                            count++;
                        }
                    }
                }
            }
        } finally {
            held.keySet().forEach(Segment::release);
        }
        return count;
    }

    /** Each segment that has reached the disk, with its size. */
    private synchronized Map<Segment, Long> hold() throws IOException {
        try {
            if (failure == null && !segments.isEmpty()) {
                segments.getLast().out.flush();
            }
        } catch (IOException failed) {
            failure = String.valueOf(failed.getMessage());
        }
        var held = new LinkedHashMap<Segment, Long>();
        for (Segment segment : segments) {
            if (segment.file.size() > 0) {
                held.put(segment, segment.file.size());
            }
        }
        held.keySet().forEach(segment -> segment.holders.incrementAndGet());
        return held;
    }

    @Override
    public synchronized void close() {
        failure = "the window is closed";
        segments.forEach(Segment::release);
        segments.clear();
    }
}
