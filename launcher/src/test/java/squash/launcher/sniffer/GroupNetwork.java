package squash.launcher.sniffer;

import squash.launcher.rig.Faults;

/** The networks on which a stream from host 1 does not reach a program on host 2, and the cause that is to be found. */
enum GroupNetwork {
    SOUND("true", "", ""),
    REVERSE_PATH(
            "on 2 ip route del default; on 2 ip address flush eth0; on 2 ip address add 10.77.1.2/24 dev eth0;"
                    + " on 2 sysctl -qw net.ipv4.conf.eth0.rp_filter=1",
            "",
            "rp-filter"),
    FIREWALL(Faults.firewall(2), "", "firewall-here"),
    FIREWALL_ON_A_SWITCH_THAT_SNOOPS(Faults.firewall(2) + Faults.SNOOPING, "", "firewall-here"),
    OTHER_INTERFACE(
            "on 2 ip link add other up type veth peer name end; on 2 ip link set end up; on 2 ip address add"
                    + " 10.88.0.2/24 dev other",
            "--interface=other",
            "other-interface"),
    MEMBERSHIP_LIMIT("on 2 sysctl -qw net.ipv4.igmp_max_memberships=0", "", "membership-limit"),
    /** The switch stands in for a router, which sends nothing until a join names the source. */
    NO_SOURCE("nft add rule bridge lan crossing ip daddr 232.1.1.1 drop", "--group=232.1.1.1:5000", "no-source"),
    OTHER_SOURCE("true", "--group=10.77.0.9@232.1.1.1:5000", "other-source"),
    OTHER_PORT("true", "--group=239.1.1.1:5002", "other-port"),
    /** The firewall drops another group all the while, which must not be taken for this one. */
    NOT_ARRIVING(Faults.firewall(2) + "nft add rule bridge lan crossing ip daddr 239.1.1.1 drop", "", "not-arriving");

    final String shell;
    final String option;
    final String cause;

    GroupNetwork(String shell, String option, String cause) {
        this.shell = shell;
        this.option = option;
        this.cause = cause;
    }
}
