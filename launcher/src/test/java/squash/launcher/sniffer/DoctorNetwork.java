package squash.launcher.sniffer;

import squash.launcher.rig.Faults;

/**
 * The networks on which the doctor is held to its word. Host 1 has the court, and host 2 wants to join it. Each has a
 * shell line that builds it, and the causes that host 2 is to find, with a mark on those that prevent play.
 */
enum DoctorNetwork {
    SOUND("true", false, "", ""),
    NO_MULTICAST(Faults.NO_MULTICAST, false, "multicast-blocked", "multicast-blocked"),
    UNICAST_ALONE(Faults.NO_MULTICAST + Faults.NO_BROADCAST, false, "nobody-heard", "nobody-heard"),
    ROUTER(Faults.ROUTER, true, "multicast-blocked", "multicast-blocked"),
    NAT(Faults.NAT, true, "replies-only-here", "multicast-blocked"),
    NAT_AND_PORTS_OPEN_ON_THE_HOST(
            Faults.NAT + Faults.firewall(1) + Faults.open(1, "9000-9002"),
            true,
            "replies-only-here",
            "multicast-blocked"),
    FIREWALL_BY_ADDRESS(Faults.firewall(2), true, "replies-only-here", "replies-only-here"),
    FIREWALL(Faults.firewall(2), false, "firewall-here!", "firewall-here!"),
    FIREWALL_ON_THE_HOST(Faults.firewall(1), false, "firewall-there!", "firewall-there!"),
    FIREWALL_AND_NO_MULTICAST(Faults.firewall(2) + Faults.NO_MULTICAST, false, "firewall-here!", "firewall-here!"),
    TWO_FIREWALLS(Faults.firewall(1) + Faults.firewall(2), false, "firewall-here!", "firewall-here!"),
    PORTS_OPEN_AND_NO_MULTICAST(
            Faults.firewall(1)
                    + Faults.firewall(2)
                    + Faults.open(1, "9000-9002")
                    + Faults.open(2, "9000-9002")
                    + Faults.NO_MULTICAST,
            false,
            "multicast-blocked",
            "multicast-blocked"),
    TWO_SUBNETS(Faults.TWO_SUBNETS, false, "other-subnet", "other-subnet"),
    TWO_SUBNETS_AND_A_STRICT_HOST(
            Faults.TWO_SUBNETS + "on 1 sh -c 'echo 1 >/proc/sys/net/ipv4/conf/all/rp_filter';",
            false,
            "other-subnet!",
            "other-subnet!"),
    SECOND_ADDRESS(Faults.SECOND_ADDRESS, false, "", ""),
    STALE_FIRST_ADDRESS(Faults.STALE_FIRST_ADDRESS, false, "", ""),
    KILL_SWITCH(Faults.KILL_SWITCH, false, "send-refused!", "send-refused!");

    final String shell;
    final boolean byAddress;
    final String causesWithADoctor;
    final String causesWithACourt;

    DoctorNetwork(String shell, boolean byAddress, String causesWithADoctor, String causesWithACourt) {
        this.shell = shell;
        this.byAddress = byAddress;
        this.causesWithADoctor = causesWithADoctor;
        this.causesWithACourt = causesWithACourt;
    }
}
