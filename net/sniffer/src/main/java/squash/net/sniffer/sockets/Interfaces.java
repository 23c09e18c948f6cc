package squash.net.sniffer.sockets;

import java.net.Inet6Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import squash.net.lan.Nic;
import squash.net.wire.message.Address.Ip;

/** The interfaces of either family. The game's own list leaves out those that have IPv6 alone. */
public final class Interfaces {
    private Interfaces() {}

    /** As {@link Nic#find}, and then those with IPv6 alone, whose {@code ip} is 0. */
    public static List<Nic> find(List<String> only) {
        var all = new ArrayList<>(Nic.find(only));
        Set<String> listed = all.stream().map(Nic::name).collect(Collectors.toSet());
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                String name = device.getName();
                if (!listed.contains(name)
                        && (only.isEmpty() || only.contains(name))
                        && hasV6(device)
                        && device.isUp()) {
                    all.add(new Nic(name, device, 0, 0));
                }
            }
            return all;
        } catch (SocketException vanished) {
            return all;
        }
    }

    /** Those that have an address of this one's family. */
    public static List<Nic> reaching(Ip address, List<Nic> nics) {
        return nics.stream()
                .filter(nic -> address.isV6() ? hasV6(nic.device()) : nic.ip() != 0)
                .toList();
    }

    private static boolean hasV6(NetworkInterface device) {
        return device.inetAddresses().anyMatch(Inet6Address.class::isInstance);
    }
}
