package squash.phone;

import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import squash.net.lan.Addresses;
import squash.net.lan.Nic;
import squash.net.wire.message.Address.Ip;

/** An address of this machine at which phones may be invited. */
public record LanAddress(String device, Ip ip) {
    /** What systems call the interfaces of VPNs, containers and virtual machines. */
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i)^(docker|br-|veth|virbr|lx[cd]br|podman|cni|tun|tap|utun|wg|ppp|zt|vmnet|vboxnet)"
                    + "|tailscale|vpn|virtual|vmware|wireguard|zerotier");

    /** The likeliest to be the LAN's first. Loopback counts only if it is asked for by name. */
    public static List<LanAddress> among(List<String> interfaces) {
        return Nic.list(interfaces).stream()
                .filter(nic -> !nic.isLoopback() || !interfaces.isEmpty())
                .flatMap(nic -> nic.subnets().stream()
                        .map(subnet -> Map.entry(
                                new LanAddress(nic.name(), Ip.ofV4(subnet.ip())),
                                doubt(nic.name(), String.valueOf(nic.device().getDisplayName()), subnet))))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The higher, the less likely that a phone on the Wi-Fi can reach it. */
    static int doubt(String name, String description, Nic.Subnet subnet) {
        InetAddress address = Addresses.inet(Ip.ofV4(subnet.ip()), 0);
        return (subnet.broadcast() == 0 ? 8 : 0)
                + (VIRTUAL.matcher(name).find() || VIRTUAL.matcher(description).find() ? 4 : 0)
                + (address.isLinkLocalAddress() ? 2 : 0)
                + (address.isSiteLocalAddress() ? 0 : 1);
    }
}
