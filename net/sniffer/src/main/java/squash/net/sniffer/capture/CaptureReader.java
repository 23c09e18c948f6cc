package squash.net.sniffer.capture;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.link.Frame;
import squash.net.sniffer.link.FrameOpener;
import squash.net.sniffer.link.IpPacket;
import squash.sim.game.Words;

/**
 * Streams the UDP and IGMP out of a pcap or pcapng file, which may be gzipped, as Wireshark offers. A datagram in
 * fragments is given whole, at the time of its last one.
 */
public final class CaptureReader implements PacketSource {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int GZIP_MAGIC = 0x1F8B;

    private final InputStream in;
    private FrameReader frames;

    private final Queue<CapturedPacket> found = new ArrayDeque<>();
    private final FrameOpener opener = new FrameOpener(this::take);

    private long framesRead;
    private long latestMicros;

    private long snapped;
    private boolean cutShort;

    /** A place between two frames, to which another reader of the same capture can skip. */
    public static final class Place {
        private final long offset;
        private final Function<InputStream, FrameReader> continuation;

        private Place(FrameReader frames) {
            offset = frames.offset();
            continuation = frames.continuation();
        }
    }

    private CaptureReader(InputStream in, FrameReader frames) {
        this.in = in;
        this.frames = frames;
    }

    /** Reads the file's first bytes. It closes the stream when it is closed itself, or if it fails. */
    public static CaptureReader of(InputStream source) throws IOException {
        try {
            InputStream in = new BufferedInputStream(source, BUFFER_BYTES);
            if (firstWord(in) >>> 16 == GZIP_MAGIC) {
                in = new BufferedInputStream(new GZIPInputStream(in), BUFFER_BYTES);
            }
            int word = firstWord(in);
            if (word != Pcapng.SECTION && !Pcap.startsWith(word)) {
                throw new BadCapture("is not a capture: it starts like neither pcap nor pcapng");
            }
            return new CaptureReader(in, word == Pcapng.SECTION ? new Pcapng(in) : new Pcap(in));
        } catch (IOException failure) {
            source.close();
            throw failure instanceof EOFException ? new BadCapture("is too short to be a capture") : failure;
        }
    }

    private static int firstWord(InputStream in) throws IOException {
        in.mark(Integer.BYTES);
        ByteBuffer word = FrameReader.readUnlessAtEnd(in, Integer.BYTES, ByteOrder.BIG_ENDIAN);
        if (word == null) {
            throw new BadCapture("is empty, so it is not a capture");
        }
        in.reset();
        return word.getInt();
    }

    @Override
    public @Nullable CapturedPacket next() throws IOException {
        try {
            for (Frame frame; found.isEmpty() && !cutShort && (frame = frames.next()) != null; ) {
                framesRead++;
                latestMicros = Math.max(latestMicros, frame.micros());
                opener.open(frame);
            }
        } catch (EOFException midway) {
            cutShort = true;
        } catch (BadCapture damage) {
            throw new BadCapture(damage.getMessage() + ", after packet " + framesRead);
        }
        return found.poll();
    }

    public Place place() {
        return new Place(frames);
    }

    /** Says whether the place lay ahead. What is skipped is in no count, and in no caveat. */
    public boolean skipTo(Place place) throws IOException {
        if (place.offset <= frames.offset()) {
            return false;
        }
        in.skipNBytes(place.offset - frames.offset());
        frames = place.continuation.apply(in);
        found.clear();
        return true;
    }

    private void take(IpPacket packet, Frame frame) {
        CapturedPacket captured = IpPayloads.of(packet, frame.micros(), frame.via());
        if (captured != null) {
            found.add(captured);
            snapped += captured.payload().length < captured.length() ? 1 : 0;
        }
    }

    @Override
    public long nowMicros() {
        return latestMicros;
    }

    @Override
    public LocalDrops drops() {
        return new LocalDrops(Map.of(), frames.dropped());
    }

    /** Of any protocol. */
    public long packetsRead() {
        return framesRead;
    }

    @Override
    public List<String> caveats() {
        var caveats = new ArrayList<>(opener.caveats());
        if (snapped > 0) {
            caveats.add("The capture kept only the start of " + Words.count(snapped, "datagram")
                    + ". `tcpdump -s 0` keeps them whole.");
        }
        if (frames.dropped() > 0) {
            caveats.add("The machine that captured dropped " + Words.count(frames.dropped(), "packet")
                    + " itself, so those are not counted as lost.");
        }
        if (cutShort) {
            caveats.add("The capture is cut short, in the middle of packet " + (framesRead + 1) + ".");
        }
        return caveats;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
