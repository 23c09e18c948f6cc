package squash.net.sniffer.doctor;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Nic;
import squash.net.wire.message.Address.Ip;

/**
 * How one interface did.
 *
 * @param joinRefused the system's words, if it would not join the group
 * @param sendRefused the system's words, for each route on which its last send failed
 * @param loopedBack the routes by which the doctor heard itself on it
 */
public record InterfaceCheck(
        String name,
        Nic.Subnet address,
        boolean isTunnel,
        @Nullable String joinRefused,
        Map<Route, String> sendRefused,
        Set<Route> loopedBack) {
    private static final Pattern TUNNEL_NAME = Pattern.compile("(u?tun|tap|wg|ppp|tailscale|nordlynx).*");
    private static final Pattern TUNNEL_DESCRIPTION = Pattern.compile(
            "vpn|\\btap\\b|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect|pangp|fortinet|juniper",
            Pattern.CASE_INSENSITIVE);

    /** On Windows a name is a mere "eth7" or "net3", and only the display name tells what the adapter is. */
    static boolean namesATunnel(String name, @Nullable String displayName) {
        return TUNNEL_NAME.matcher(name).matches()
                || (displayName != null
                        && TUNNEL_DESCRIPTION.matcher(displayName).find());
    }

    boolean isLoopback() {
        return Ip.ofV4(address.ip()).isLoopback();
    }

    public String subnet() {
        return Ip.ofV4(address.ip()) + "/" + address.prefix();
    }
}
