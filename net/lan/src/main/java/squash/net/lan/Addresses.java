package squash.net.lan;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** Between the JDK's addresses and plain values. Nothing here does a reverse look-up. */
public final class Addresses {
    private Addresses() {}

    public static Ip of(InetAddress address) {
        byte[] bytes = address.getAddress();
        return Ip.read(ByteBuffer.wrap(bytes), 0, bytes.length);
    }

    public static Address of(InetSocketAddress address) {
        return new Address(of(address.getAddress()), address.getPort());
    }

    /** The interface's index counts only where the address is {@link Ip#isLinkScoped}. */
    public static InetAddress inet(Ip ip, int interfaceIndex) {
        try {
            return ip.isLinkScoped()
                    ? Inet6Address.getByAddress(null, ip.bytes(), interfaceIndex)
                    : InetAddress.getByAddress(ip.bytes());
        } catch (UnknownHostException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public static InetSocketAddress socket(Address address) {
        return new InetSocketAddress(inet(address.host(), 0), address.port());
    }

    /** Every IPv4 address of this machine. The JDK's own wildcard is IPv6's, where that is preferred. */
    public static InetSocketAddress wildcard(int port) {
        return socket(new Address(0, port));
    }

    /** Null unless the text is an address. It is never looked up as a name. */
    public static @Nullable Ip parse(String text) {
        if (text.matches("\\d{1,3}(\\.\\d{1,3}){3}")) {
            int[] octets =
                    Stream.of(text.split("\\.")).mapToInt(Integer::parseInt).toArray();
            return IntStream.of(octets).allMatch(octet -> octet <= 0xFF)
                    ? Ip.ofV4(IntStream.of(octets).reduce(0, (ip, octet) -> ip << 8 | octet))
                    : null;
        }
        try {
            return text.matches("\\p{XDigit}*:[\\p{XDigit}:.]+")
                    ? of(InetAddress.getAllByName("[" + text + "]")[0])
                    : null;
        } catch (UnknownHostException malformed) {
            return null;
        }
    }
}
