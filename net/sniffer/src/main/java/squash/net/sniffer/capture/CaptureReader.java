package squash.net.sniffer.capture;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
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
    private final CaptureInput in;
    private FrameReader frames;

    private final Queue<CapturedPacket> found = new ArrayDeque<>();
    private final FrameOpener opener = new FrameOpener(this::take);

    private long framesRead;
    private long latestMicros;

    private long snapped;
    private boolean cutShort;

    /** A place between two frames, to which another reader of the same capture can skip. */
    public record Place(long offset, FrameReader frames) {}

    private CaptureReader(CaptureInput in, FrameReader frames) {
        this.in = in;
        this.frames = frames;
    }

    /** Reads the file's first bytes. It closes the stream when it is closed itself, or if it fails. */
    public static CaptureReader of(InputStream source) throws IOException {
        try {
            var in = new CaptureInput(source);
            int word = in.firstWord();
            if (word != Pcapng.SECTION && !Pcap.startsWith(word)) {
                throw new BadCapture("is not a capture: it starts like neither pcap nor pcapng");
            }
            return new CaptureReader(in, word == Pcapng.SECTION ? new Pcapng() : Pcap.readHeader(in));
        } catch (IOException failure) {
            source.close();
            throw failure instanceof EOFException ? new BadCapture("is too short to be a capture") : failure;
        }
    }

    @Override
    public @Nullable CapturedPacket next() throws IOException {
        try {
            for (Frame frame; found.isEmpty() && !cutShort && (frame = frames.next(in)) != null; ) {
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
        return new Place(in.offset(), frames.copy());
    }

    /** Says whether the place lay ahead. What is skipped is in no count, and in no caveat. */
    public boolean skipTo(Place place) throws IOException {
        if (place.offset <= in.offset()) {
            return false;
        }
        in.skipTo(place.offset);
        frames = place.frames.copy();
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
