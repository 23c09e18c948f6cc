package squash.bench;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import squash.net.lan.Addresses;
import squash.net.wire.Codec;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address.Ip;
import squash.net.wire.message.CourtReport;

/**
 * Sends a court's group 20,000 datagrams a second for {@code SECONDS}: in equal parts noise, copies of the game's own
 * that are whole, cut short or changed, and well-formed ones under a member's id whose signature is false. Then it
 * prints how many.
 */
final class Flood {
    static final int RATE = 20_000;

    private static final int PORT = 9000;
    private static final int SAMPLES = 100;

    private Flood() {}

    static List<String> command(int seconds) {
        return command(seconds, RATE);
    }

    static List<String> command(int seconds, int rate) {
        return Java.harness(List.of(), Flood.class, seconds, rate);
    }

    public static void main(String[] arguments) throws IOException {
        NetworkInterface cable = NetworkInterface.getByName("eth0");
        var heard = new ArrayList<byte[]>();
        var group = new InetSocketAddress(Addresses.inet(Ip.ofV4(Groups.court(overhear(cable, heard))), 0), PORT);
        var random = new SplittableRandom(1);
        long rate = Integer.parseInt(arguments[1]);
        long total = rate * Integer.parseInt(arguments[0]);
        try (var channel = DatagramChannel.open(StandardProtocolFamily.INET)) {
            channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, cable);
            System.out.println("ready");
            long began = System.nanoTime();
            for (long sent = 0; sent < total; sent++) {
                if (sent % 20 == 0) {
                    LockSupport.parkNanos(began + sent * 1_000_000_000 / rate - System.nanoTime());
                }
                channel.send(ByteBuffer.wrap(spoil(heard.get(random.nextInt(heard.size())), random)), group);
            }
            System.out.println("sent " + total + " " + Math.round(total * 1e9 / (System.nanoTime() - began)));
        }
    }

    /** Collects some of a court's datagrams, and says which group it is on. */
    private static int overhear(NetworkInterface cable, List<byte[]> heard) throws IOException {
        var codec = new Codec();
        int group = -1;
        try (var channel = DatagramChannel.open(StandardProtocolFamily.INET)) {
            channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(new InetSocketAddress(PORT));
            for (int index = 0; index < Groups.COURTS; index++) {
                channel.join(Addresses.inet(Ip.ofV4(Groups.court(index)), 0), cable);
            }
            while (heard.size() < SAMPLES || group < 0) {
                var buffer = ByteBuffer.allocate(Codec.MAX_BYTES);
                channel.receive(buffer);
                byte[] bytes = Arrays.copyOf(buffer.array(), buffer.position());
                heard.add(bytes);
                if (codec.decode(bytes) instanceof Packet packet && packet.message() instanceof CourtReport court) {
                    group = court.state().charter().group();
                }
            }
        }
        return group;
    }

    private static byte[] spoil(byte[] real, SplittableRandom random) {
        byte[] bytes = real.clone();
        switch (random.nextInt(5)) {
            case 0 -> random.nextBytes(bytes);
            case 1 -> bytes = Arrays.copyOf(bytes, random.nextInt(1, bytes.length));
            case 2 -> bytes[random.nextInt(bytes.length)] ^= (byte) random.nextInt(1, 256);
            case 3 ->
                Codec.withChecksum(ByteBuffer.wrap(bytes)
                        .putInt(Header.SEQUENCE_AT, random.nextInt(1 << 20, 1 << 30))
                        .array());
            default -> {}
        }
        return bytes;
    }
}
