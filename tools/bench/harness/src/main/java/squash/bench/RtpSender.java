package squash.bench;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Sends 50,000 datagrams a second of MPEG-TS in RTP for {@code SECONDS}. Then it prints how many, and how fast. */
final class RtpSender {
    static final String GROUP = "239.1.2.3";
    static final int PORT = 5004;
    static final int RATE = 50_000;

    private static final int BURST = 50;
    private static final int HEADER_BYTES = 12;
    private static final int TS_BYTES = 188;
    private static final int TS_PACKETS = 7;

    private RtpSender() {}

    static List<String> command(int seconds) {
        return Java.harness(Java.GAME_OPTIONS, RtpSender.class, seconds);
    }

    public static void main(String[] arguments) throws IOException {
        long total = (long) RATE * Integer.parseInt(arguments[0]);
        var datagram = ByteBuffer.allocateDirect(HEADER_BYTES + TS_PACKETS * TS_BYTES);
        var group = new InetSocketAddress(GROUP, PORT);
        try (var channel = DatagramChannel.open(StandardProtocolFamily.INET)) {
            channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, NetworkInterface.getByName("eth0"));
            System.out.println("ready");
            long began = System.nanoTime();
            for (long sent = 0; sent < total; sent++) {
                if (sent % BURST == 0) {
                    LockSupport.parkNanos(began + sent * 1_000_000_000 / RATE - System.nanoTime());
                }
                channel.send(fill(datagram, sent), group);
            }
            System.out.println("sent " + total + " " + Math.round(total * 1e9 / (System.nanoTime() - began)));
        }
    }

    private static ByteBuffer fill(ByteBuffer datagram, long number) {
        datagram.clear()
                .putChar((char) 0x8021)
                .putChar((char) number)
                .putInt((int) (number * 90_000 / RATE))
                .putInt(1);
        for (int packet = 0; packet < TS_PACKETS; packet++) {
            datagram.putInt(
                    HEADER_BYTES + packet * TS_BYTES, 0x4701_0010 | (int) ((number * TS_PACKETS + packet) % 16));
        }
        return datagram.clear();
    }
}
