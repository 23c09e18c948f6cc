package squash.net.lan;

import java.net.Inet4Address;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;

/**
 * An interface that is up, and its first IPv4 address.
 *
 * @param broadcast of its subnet; 0 if it has none
 */
public record Nic(String name, NetworkInterface device, int ip, int broadcast) {
    /** Loopback comes first. No names means all of them. */
    public static List<Nic> list(List<String> only) {
        var all = new ArrayList<Nic>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                Nic nic = only.isEmpty() || only.contains(device.getName()) ? of(device) : null;
                if (nic != null) {
                    all.add(nic.isLoopback() ? 0 : all.size(), nic);
                }
            }
        } catch (SocketException none) {
            return List.of();
        }
        return all;
    }

    /** Refuses a name that is not among the interfaces that are up. */
    public static void require(List<String> names) {
        if (!names.isEmpty()) {
            List<String> known = list(List.of()).stream().map(Nic::name).toList();
            for (String name : names) {
                if (!known.contains(name)) {
                    throw new LanFailure("no interface \"" + name + "\" is up with an IPv4 address. These are: "
                            + String.join(", ", known) + ".");
                }
            }
        }
    }

    public boolean isLoopback() {
        return new Address(ip, 0).isLoopback();
    }

    private static @Nullable Nic of(NetworkInterface device) {
        try {
            for (InterfaceAddress address : device.getInterfaceAddresses()) {
                if (address.getAddress() instanceof Inet4Address && device.isUp()) {
                    int ip = Addresses.ip(address.getAddress());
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
