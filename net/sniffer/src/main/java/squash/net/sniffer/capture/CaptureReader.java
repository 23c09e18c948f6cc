package squash.net.sniffer.capture;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams the UDP and IGMP out of a pcap or pcapng file, which may be gzipped, as Wireshark offers. A datagram in
 * fragments is given whole, at the time of its last one.
 */
public final class CaptureReader implements PacketSource {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int GZIP_MAGIC = 0x1F8B;
    private static final int MAX_LINK_TYPES_NAMED = 8;

    private final InputStream in;
    private final FrameReader frames;
    private final Set<Integer> unknownLinkTypes = new TreeSet<>();
    private final Reassembly reassembly = new Reassembly();

    private long framesRead;
    private long latestMicros;
    private long framesOfUnknownLinks;
    private boolean cutShort;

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
            for (Frame frame; !cutShort && (frame = frames.next()) != null; ) {
                framesRead++;
                latestMicros = Math.max(latestMicros, frame.micros());
                CapturedPacket captured = open(Pktap.unwrap(frame));
                if (captured != null) {
                    return captured;
                }
            }
        } catch (EOFException midway) {
            cutShort = true;
        } catch (BadCapture damage) {
            throw new BadCapture(damage.getMessage() + ", after packet " + framesRead);
        }
        return null;
    }

    private @Nullable CapturedPacket open(Frame frame) {
        LinkLayer link = LinkLayer.of(frame.linkType());
        if (link == null) {
            framesOfUnknownLinks++;
            if (unknownLinkTypes.size() < MAX_LINK_TYPES_NAMED) {
                unknownLinkTypes.add(frame.linkType());
            }
            return null;
        }
        IpPacket packet = link.open(frame.bytes());
        if (packet == null) {
            return null;
        }
        IpPacket.Fragment fragment = packet.fragment();
        if (fragment != null) {
            packet = packet.protocol() == IpPacket.UDP
                    ? reassembly.add(packet, fragment, frame.via(), frame.micros())
                    : null;
        }
        return packet == null ? null : IpPayloads.of(packet, frame.micros(), frame.via());
    }

    @Override
    public long nowMicros() {
        return latestMicros;
    }

    /** Of any protocol. */
    public long packetsRead() {
        return framesRead;
    }

    @Override
    public List<String> caveats() {
        var caveats = new ArrayList<String>();
        if (framesOfUnknownLinks > 0) {
            caveats.add(framesOfUnknownLinks + " packets were skipped: their link type " + unknownLinkTypes
                    + " is not Ethernet, Linux cooked, PKTAP, loopback or raw IP.");
        }
        long incomplete = reassembly.incomplete();
        if (incomplete > 0) {
            caveats.add(incomplete + (incomplete == 1 ? " datagram lacks" : " datagrams lack")
                    + " an IP fragment, and cannot be shown. The network lost it, or the capture's filter named a port,"
                    + " which only the first fragment has.");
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
