package squash.net.lan;

import java.net.Inet4Address;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/**
 * An interface that is up, and its first IPv4 address.
 *
 * @param broadcast of its subnet; 0 if it has none
 */
public record Nic(String name, NetworkInterface device, int ip, int broadcast) {
    /** The system's list. */
    interface Devices {
        Enumeration<NetworkInterface> list() throws SocketException;
    }

    /** Loopback comes first. No names means all of them. If the system cannot list them, there are none. */
    public static List<Nic> list(List<String> only) {
        try {
            return find(only);
        } catch (LanFailure failed) {
            return List.of();
        }
    }

    /** As {@link #list}, but it throws a {@link LanFailure} if the system cannot list them. */
    public static List<Nic> find(List<String> only) {
        return find(only, NetworkInterface::getNetworkInterfaces);
    }

    static List<Nic> find(List<String> only, Devices devices) {
        var all = new ArrayList<Nic>();
        try {
            for (NetworkInterface device : Collections.list(devices.list())) {
                Nic nic = only.isEmpty() || only.contains(device.getName()) ? of(device) : null;
                if (nic != null) {
                    all.add(nic.isLoopback() ? 0 : all.size(), nic);
                }
            }
        } catch (SocketException | RuntimeException | Error failed) {
            // On Windows the JDK reports a failure of the system's own calls as a plain Error.
            throw new LanFailure("cannot list the network interfaces (" + failed.getMessage() + ")");
        }
        return all;
    }

    /** Refuses a name that is not among the interfaces that are up. If they cannot be listed, any name passes. */
    public static void require(List<String> names) {
        List<String> known;
        try {
            known = names.isEmpty()
                    ? names
                    : find(List.of()).stream().map(Nic::name).toList();
        } catch (LanFailure unlisted) {
            return;
        }
        for (String name : names) {
            if (!known.contains(name)) {
                throw new LanFailure("no interface \"" + name + "\" is up with an IPv4 address. These are: "
                        + String.join(", ", known) + ".");
            }
        }
    }

    /** What this system calls loopback, if that is up. If the interfaces cannot be listed, any name will do. */
    public static Optional<String> loopbackName() {
        try {
            return find(List.of()).stream()
                    .filter(Nic::isLoopback)
                    .map(Nic::name)
                    .findFirst();
        } catch (LanFailure unlisted) {
            return Optional.of("lo");
        }
    }

    /** The length of its subnet's mask. */
    public int prefix() {
        return device.getInterfaceAddresses().stream()
                .filter(address -> address.getAddress() instanceof Inet4Address own
                        && Addresses.of(own).v4() == ip)
                .mapToInt(InterfaceAddress::getNetworkPrefixLength)
                .findFirst()
                .orElse(Integer.SIZE);
    }

    /** An interface that has been made anew is equal to the old one, but has another index and none of its groups. */
    boolean isSameAs(Nic other) {
        return ip == other.ip && device.getIndex() == other.device.getIndex();
    }

    public boolean isLoopback() {
        return new Address(ip, 0).isLoopback();
    }

    private static @Nullable Nic of(NetworkInterface device) {
        try {
            for (InterfaceAddress address : device.getInterfaceAddresses()) {
                if (address.getAddress() instanceof Inet4Address && device.isUp()) {
                    int ip = Addresses.of(address.getAddress()).v4();
                    int prefix = address.getNetworkPrefixLength();
                    boolean broadcasts =
                            !device.isLoopback() && !device.isPointToPoint() && prefix > 0 && prefix < Integer.SIZE - 1;
                    return new Nic(device.getName(), device, ip, broadcasts ? ip | -1 >>> prefix : 0);
                }
            }
            return null;
        } catch (SocketException vanished) {
            return null;
        }
    }
}
