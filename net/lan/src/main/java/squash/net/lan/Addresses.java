package squash.net.lan;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import squash.net.wire.message.Address;

/** Between the JDK's addresses and plain values. Nothing here does a reverse look-up. */
public final class Addresses {
    private Addresses() {}

    /** Of an IPv4 address. */
    public static int ip(InetAddress address) {
        return ByteBuffer.wrap(address.getAddress()).getInt();
    }

    public static InetAddress inet(int ip) {
        try {
            return InetAddress.getByAddress(
                    ByteBuffer.allocate(Integer.BYTES).putInt(ip).array());
        } catch (UnknownHostException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public static Address of(InetSocketAddress address) {
        return new Address(ip(address.getAddress()), address.getPort());
    }

    public static InetSocketAddress socket(Address address) {
        return new InetSocketAddress(inet(address.ip()), address.port());
    }

    /** Every IPv4 address of this machine. The JDK's own wildcard is IPv6's, where that is preferred. */
    public static InetSocketAddress wildcard(int port) {
        return socket(new Address(0, port));
    }

    /** The first IPv4 address of a host name or a dotted address. */
    public static int resolve(String host) {
        try {
            for (InetAddress address : InetAddress.getAllByName(host.strip())) {
                if (address instanceof Inet4Address) {
                    return ip(address);
                }
            }
        } catch (UnknownHostException unknown) {
            throw new LanFailure(
                    "no machine is called \"" + host + "\". Give its address, such as 192.168.1.20, or leave it out.");
        }
        throw new LanFailure("\"" + host + "\" has no IPv4 address, and the game speaks IPv4 alone.");
    }
}
