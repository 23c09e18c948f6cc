package squash.net.sniffer.doctor;

import squash.sim.court.Labelled;

/** A way for a datagram to reach another machine. */
public enum Route implements Labelled {
    MULTICAST,
    BROADCAST,
    UNICAST
}
