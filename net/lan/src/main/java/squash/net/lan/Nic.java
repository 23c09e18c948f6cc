package squash.net.lan;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address.Ip;

/**
 * An interface that is up.
 *
 * @param subnets its IPv4 addresses, with the likeliest to be the LAN's first; none if it has IPv6 alone
 */
public record Nic(String name, NetworkInterface device, List<Subnet> subnets) {
    /** On Linux, Java lists an interface's addresses backward, so that its primary one is last. */
    private static final boolean LISTS_BACKWARD = System.getProperty("os.name").equals("Linux");

    /**
     * One IPv4 address of an interface.
     *
     * @param prefix the length of its mask
     * @param broadcast 0 if it has none
     */
    public record Subnet(int ip, int prefix, int broadcast) {
        public boolean holds(int other) {
            return prefix == 0 || (ip ^ other) >>> (Integer.SIZE - prefix) == 0;
        }

        /** One of 169.254.0.0/16, which a machine gives itself for want of another. */
        private boolean isSelfAssigned() {
            return ip >>> 16 == 0xA9FE;
        }
    }

    /** Which addresses make an interface count. The game needs IPv4, and the sniffer takes either. */
    public enum Family {
        IPV4,
        ANY
    }

    /** The system's list. */
    interface Devices {
        Enumeration<NetworkInterface> list() throws SocketException;
    }

    /**
     * Those with IPv4, and loopback first. No names means all of them. If the system cannot list them, there are none.
     */
    public static List<Nic> list(List<String> only) {
        return tryToFind(only, Family.IPV4).orElse(List.of());
    }

    /**
     * Lists them for an {@link InterfaceWatch}, with a {@link LanFailure} whenever the system cannot. A name that is
     * not up at the start is refused at once, but if they cannot be listed any name passes.
     */
    public static Supplier<List<Nic>> lister(List<String> only, Family family) {
        if (!only.isEmpty()) {
            List<String> known = tryToFind(List.of(), family)
                    .map(nics -> nics.stream().map(Nic::name).toList())
                    .orElse(only);
            for (String name : only) {
                if (!known.contains(name)) {
                    throw new LanFailure(
                            "no interface \"" + name + "\" is up with an " + (family == Family.IPV4 ? "IPv4" : "IP")
                                    + " address. These are: " + String.join(", ", known) + ".");
                }
            }
        }
        return () -> find(only, family, NetworkInterface::getNetworkInterfaces);
    }

    /** What this system calls loopback, if that is up. If the interfaces cannot be listed, any name will do. */
    public static Optional<String> loopbackName() {
        return tryToFind(List.of(), Family.IPV4)
                .map(nics ->
                        nics.stream().filter(Nic::isLoopback).map(Nic::name).findFirst())
                .orElse(Optional.of("lo"));
    }

    private static Optional<List<Nic>> tryToFind(List<String> only, Family family) {
        try {
            return Optional.of(find(only, family, NetworkInterface::getNetworkInterfaces));
        } catch (LanFailure unlisted) {
            return Optional.empty();
        }
    }

    static List<Nic> find(List<String> only, Family family, Devices devices) {
        var all = new ArrayList<Nic>();
        try {
            for (NetworkInterface device : Collections.list(devices.list())) {
                Nic nic = only.isEmpty() || only.contains(device.getName()) ? of(device) : null;
                if (nic != null && (nic.ip() != 0 || family == Family.ANY)) {
                    all.add(nic.isLoopback() ? 0 : all.size(), nic);
                }
            }
        } catch (SocketException | RuntimeException | Error failed) {
            // On Windows the JDK reports a failure of the system's own calls as a plain Error.
            throw new LanFailure("cannot list the network interfaces (" + failed.getMessage() + ")");
        }
        return all;
    }

    /** Its first IPv4 address; 0 if it has IPv6 alone. */
    public int ip() {
        return subnets.isEmpty() ? 0 : subnets.get(0).ip();
    }

    public boolean has(int ip) {
        for (Subnet subnet : subnets) {
            if (subnet.ip() == ip) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has an address of this one's family. */
    public boolean reaches(Ip address) {
        return address.isV6() ? hasV6(device) : ip() != 0;
    }

    private static boolean hasV6(NetworkInterface device) {
        return device.inetAddresses().anyMatch(Inet6Address.class::isInstance);
    }

    public boolean isLoopback() {
        return Ip.ofV4(ip()).isLoopback();
    }

    private static @Nullable Nic of(NetworkInterface device) {
        try {
            var subnets = new ArrayList<Subnet>();
            for (InterfaceAddress address : device.getInterfaceAddresses()) {
                if (address.getAddress() instanceof Inet4Address) {
                    int ip = Addresses.of(address.getAddress()).v4();
                    int prefix = address.getNetworkPrefixLength();
                    boolean broadcasts =
                            !device.isLoopback() && !device.isPointToPoint() && prefix > 0 && prefix < Integer.SIZE - 1;
                    subnets.add(
                            LISTS_BACKWARD ? 0 : subnets.size(),
                            new Subnet(ip, prefix, broadcasts ? ip | -1 >>> prefix : 0));
                }
            }
            if (subnets.size() > 1) {
                subnets.sort(Comparator.comparing(Subnet::isSelfAssigned));
            }
            return (!subnets.isEmpty() || hasV6(device)) && device.isUp()
                    ? new Nic(device.getName(), device, List.copyOf(subnets))
                    : null;
        } catch (SocketException vanished) {
            return null;
        }
    }
}
