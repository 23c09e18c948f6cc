package squash.launcher.sniffer.doctor;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;

/**
 * How one interface did.
 *
 * @param prefix the length of its subnet's mask
 * @param joinRefused the system's words, if it would not join the group
 * @param sendRefused the system's words, for each route on which its last send failed
 * @param loopedBack the routes by which the doctor heard itself on it
 */
public record Check(
        String name,
        int ip,
        int prefix,
        boolean isTunnel,
        @Nullable String joinRefused,
        Map<Route, String> sendRefused,
        Set<Route> loopedBack) {
    boolean isLoopback() {
        return new Address(ip, 0).isLoopback();
    }

    boolean shares(int otherIp) {
        return prefix == 0 || (ip ^ otherIp) >>> (Integer.SIZE - prefix) == 0;
    }

    public String subnet() {
        return new Address(ip, 0).host() + "/" + prefix;
    }
}
