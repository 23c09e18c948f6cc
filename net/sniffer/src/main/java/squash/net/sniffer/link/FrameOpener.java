package squash.net.sniffer.link;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import squash.sim.game.Words;

/** Finds the IP packets in frames, through any links and tunnels, and counts the frames that it cannot read. */
public final class FrameOpener {
    /** A mirrored overlay on Wi-Fi has about eight. */
    private static final int MAX_LAYERS = 16;

    private static final int MAX_REASONS = 16;

    private final Reassembly reassembly = new Reassembly();
    private final Map<String, Long> skipped = new LinkedHashMap<>();
    private final BiConsumer<IpPacket, Frame> audience;

    /** Each packet comes whole, with the frame that had its last fragment. */
    public FrameOpener(BiConsumer<IpPacket, Frame> audience) {
        this.audience = audience;
    }

    public void open(Frame captured) {
        Frame frame = withItsInterface(Pktap.unwrap(captured));
        try {
            open(LinkLayer.first(frame.linkType(), frame.bytes()), frame, 0);
        } catch (IndexOutOfBoundsException tooShort) {
            skip(
                    frame.isCut()
                            ? "the snap length cut them inside their headers. `tcpdump -s 0` keeps them whole"
                            : "their headers are damaged");
        } catch (UnreadableFrame unreadable) {
            skip(String.valueOf(unreadable.getMessage()));
        }
    }

    /** {@code tcpdump -i any} gives an interface's index, and not its name. */
    private static Frame withItsInterface(Frame frame) {
        return frame.linkType() == LinkLayer.COOKED_V2 && frame.bytes().limit() >= 8
                ? new Frame(
                        frame.micros(),
                        "#" + Integer.toUnsignedString(frame.bytes().getInt(4)),
                        frame.linkType(),
                        frame.bytes(),
                        frame.isCut())
                : frame;
    }

    private void open(List<Layer> layers, Frame frame, int depth) {
        if (depth > MAX_LAYERS) {
            throw new UnreadableFrame("they are wrapped more than " + MAX_LAYERS + " times");
        }
        for (Layer layer : layers) {
            open(
                    layer.kind() == Layer.Kind.IP ? openIp(layer.bytes(), frame) : LinkLayer.next(layer),
                    frame,
                    depth + 1);
        }
    }

    /** Returns what it holds, if it is a tunnel's. */
    private List<Layer> openIp(ByteBuffer bytes, Frame frame) {
        IpPacket packet = IpPacket.read(bytes);
        if (packet == null) {
            throw new IndexOutOfBoundsException();
        }
        boolean isUdp = packet.protocol() == IpPacket.UDP;
        IpPacket.Fragment fragment = packet.fragment();
        if (fragment != null) {
            packet = isUdp || Tunnels.isTunnel(packet.protocol())
                    ? reassembly.add(packet, fragment, frame.via(), frame.micros())
                    : null;
        }
        if (packet == null) {
            return List.of();
        }
        List<Layer> inner = isUdp ? Tunnels.inUdp(packet.body()) : Tunnels.inIp(packet);
        // An overlay may flood by multicast, which is then a stream of its own.
        if (inner.isEmpty() || packet.to().isMulticast()) {
            audience.accept(packet, frame);
        }
        return inner;
    }

    private synchronized void skip(String reason) {
        boolean hasRoom = skipped.size() < MAX_REASONS || skipped.containsKey(reason);
        skipped.merge(hasRoom ? reason : "there are further reasons", 1L, Long::sum);
    }

    /** A sentence for each reason why something could not be read. Any thread may ask. */
    public synchronized List<String> caveats() {
        var caveats = new ArrayList<String>();
        skipped.forEach(
                (reason, count) -> caveats.add("Skipped " + Words.count(count, "packet") + ": " + reason + "."));
        long incomplete = reassembly.incomplete();
        if (incomplete > 0) {
            caveats.add(incomplete + (incomplete == 1 ? " datagram lacks" : " datagrams lack")
                    + " an IP fragment, and cannot be shown. The network lost it, or the capture's filter named a port,"
                    + " which only the first fragment has.");
        }
        return caveats;
    }
}
