package squash.bench.peers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.function.Consumer;
import squash.sim.interference.Finding;

/** The least that Java can do: a bare multicast channel, and a thread that blocks on it. */
final class Floor implements Peer {
    private static final byte[] QUERY = {0};
    private static final int LARGEST_BYTES = 1200;

    private final InetSocketAddress group;
    private final NetworkInterface cable = NetworkInterface.getByName("eth0");
    private final DatagramChannel own = open();

    Floor(int court) throws IOException {
        group = new InetSocketAddress(InetAddress.getByName("239.255.78.1"), 20_000 + court);
    }

    @Override
    public void host() throws IOException {
        listen(update -> {}, true);
    }

    @Override
    public void join(Consumer<byte[]> listener, Runnable onTakeover) throws IOException {
        listen(listener, false);
    }

    @Override
    public void send(byte[] update) throws IOException {
        own.send(ByteBuffer.wrap(update), group);
    }

    @Override
    public void find(Finding finding) throws IOException {
        try (DatagramChannel asking = open()) {
            asking.send(ByteBuffer.wrap(QUERY), group);
            finding.found(asking.receive(ByteBuffer.allocate(LARGEST_BYTES)));
        }
    }

    private void listen(Consumer<byte[]> listener, boolean answers) throws IOException {
        DatagramChannel shared = open();
        shared.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(new InetSocketAddress(group.getPort()));
        shared.join(group.getAddress(), cable);
        Main.inBackground(() -> {
            var buffer = ByteBuffer.allocateDirect(LARGEST_BYTES);
            while (true) {
                var from = shared.receive(buffer.clear());
                byte[] update = new byte[buffer.flip().remaining()];
                buffer.get(update);
                if (update.length > QUERY.length) {
                    listener.accept(update);
                } else if (answers) {
                    own.send(ByteBuffer.wrap(QUERY), from);
                }
            }
        });
    }

    private DatagramChannel open() throws IOException {
        return DatagramChannel.open(StandardProtocolFamily.INET)
                .setOption(StandardSocketOptions.IP_MULTICAST_IF, cable);
    }
}
