package squash.net.lan;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/** Sends datagrams, and counts those that the system does not take. */
final class Transmitter {
    /** As {@link DatagramChannel#send}: it returns 0, and sends nothing, while the socket's buffer is full. */
    interface Socket {
        int send(ByteBuffer datagram, InetSocketAddress to) throws IOException;
    }

    private final RefusalNotes refusals;
    private long unsent;
    private @Nullable Nic pointedAt;
    private @Nullable DatagramChannel pointed;

    Transmitter(RefusalNotes refusals) {
        this.refusals = refusals;
    }

    long unsent() {
        return unsent;
    }

    void multicast(DatagramChannel channel, Nic nic, Address to, byte[] datagram) {
        try {
            point(channel, nic);
            count(channel.send(ByteBuffer.wrap(datagram), Addresses.socket(to)), datagram);
        } catch (IOException refused) {
            refuse("multicast on " + nic.name(), refused);
        }
    }

    /** Chooses now the interface of the next multicast, which then need not wait for that. */
    void prepareFor(DatagramChannel channel, Nic nic) {
        try {
            point(channel, nic);
        } catch (IOException refused) {
            pointedAt = null;
        }
    }

    @SuppressWarnings("ReferenceEquality") // An interface that has been made anew is equal to the old one.
    private void point(DatagramChannel channel, Nic nic) throws IOException {
        if (nic != pointedAt || channel != pointed) {
            channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, nic.device());
            pointedAt = nic;
            pointed = channel;
        }
    }

    void send(Socket socket, Address to, byte[] datagram, String how) {
        try {
            count(socket.send(ByteBuffer.wrap(datagram), Addresses.socket(to)), datagram);
        } catch (IOException refused) {
            refuse(how, refused);
        }
    }

    private void count(int bytesSent, byte[] datagram) {
        unsent += bytesSent < datagram.length ? 1 : 0;
    }

    private void refuse(String how, IOException refused) {
        unsent++;
        refusals.cannot("send " + how, refused);
    }
}
