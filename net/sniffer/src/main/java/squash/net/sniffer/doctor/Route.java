package squash.net.sniffer.doctor;

import java.util.Locale;

/** A way for a datagram to reach another machine. */
public enum Route {
    MULTICAST,
    BROADCAST,
    UNICAST;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
