package squash.net.lan;

import java.io.IOException;
import java.net.PortUnreachableException;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/** Learns whether a peer's port is closed. The system tells that only to a socket that is connected to the peer. */
final class Knocker implements AutoCloseable {
    /** Java's connected sockets cannot send an empty datagram. */
    private static final byte[] KNOCK = {0};

    private @Nullable DatagramChannel channel;
    private @Nullable Address peer;

    static boolean isKnock(byte[] datagram) {
        return Arrays.equals(datagram, KNOCK);
    }

    /** Whether an earlier knock there has been refused. Any other failure is a knock lost. */
    boolean knock(Address to) {
        try {
            DatagramChannel connected = connectedTo(to);
            connected.read(ByteBuffer.allocate(KNOCK.length));
            connected.write(ByteBuffer.wrap(KNOCK));
            return false;
        } catch (PortUnreachableException refused) {
            return true;
        } catch (IOException lost) {
            close();
            return false;
        }
    }

    private DatagramChannel connectedTo(Address to) throws IOException {
        DatagramChannel connected = channel;
        if (connected == null || !to.equals(peer)) {
            close();
            connected = DatagramChannel.open(StandardProtocolFamily.INET);
            channel = connected;
            peer = to;
            connected.configureBlocking(false);
            connected.connect(Addresses.socket(to));
        }
        return connected;
    }

    @Override
    public void close() {
        if (channel != null) {
            channel.socket().close();
            channel = null;
        }
    }
}
