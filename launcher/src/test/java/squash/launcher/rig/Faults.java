package squash.launcher.rig;

/** Lines for {@link Lan#sh} that make a LAN of three or more hosts awkward, or mend it. */
public final class Faults {
    public static final String NO_MULTICAST = "nft add rule bridge lan crossing ip daddr 224.0.0.0/4 drop;";
    public static final String NO_BROADCAST = "nft add rule bridge lan crossing ip daddr 10.77.0.255 drop;";

    /** Host 2 is behind host 3. */
    public static final String ROUTER = "on 2 ip link del eth0; on 2 ip link add vm0 type veth peer name vm1 netns h3;"
            + "on 2 ip address add 10.77.9.2/24 dev vm0; on 2 ip link set vm0 up;"
            + "on 3 ip address add 10.77.9.1/24 dev vm1; on 3 ip link set vm1 up;"
            + "on 2 ip route add default via 10.77.9.1; on 1 ip route add 10.77.9.0/24 via 10.77.0.3;"
            + "on 3 sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward';";

    public static final String NAT = ROUTER + "on 1 ip route del 10.77.9.0/24;"
            + "on 3 nft 'add table ip n; add chain ip n p { type nat hook postrouting priority 100; };"
            + " add rule ip n p oifname eth0 masquerade';";
    public static final String TWO_SUBNETS = "on 1 ip route del default; on 2 ip address flush eth0;"
            + "on 2 ip address add 10.77.1.2/24 brd + dev eth0;"
            + "for k in 1 2; do on $k sh -c 'echo 0 | tee /proc/sys/net/ipv4/conf/*/rp_filter'; done;";
    public static final String ONE_SUBNET =
            "on 2 ip address flush eth0; on 2 ip address add 10.77.0.2/24 brd + dev eth0";
    public static final String KILL_SWITCH = "on 2 nft 'add table inet vpn;"
            + " add chain inet vpn out { type filter hook output priority 0; };"
            + " add rule inet vpn out oifname eth0 meta l4proto udp drop';";
    public static final String PAUSE_THE_VPN = "on 2 nft delete table inet vpn";

    /** The switch asks every 2 s who is in a group, and stops one to host 2 after 6 s with no answer. */
    public static final String SNOOPING = "ip address add 10.77.0.254/24 dev br0;"
            + "ip link set br0 type bridge mcast_query_use_ifaddr 1 mcast_query_interval 200"
            + " mcast_query_response_interval 100 mcast_membership_interval 600 mcast_startup_query_interval 100;"
            + "ip link set br0 type bridge mcast_snooping 1; ip link set br0 type bridge mcast_querier 1;"
            + "bridge link set dev p2 mcast_flood off;";

    /** Host 1 has one more address, left from setting up some device. No other machine can reach it. */
    public static final String SECOND_ADDRESS =
            "on 1 ip address add 192.168.250.5/24 dev eth0; on 2 ip route del default;";

    /** The same, where that one is its primary address. */
    public static final String STALE_FIRST_ADDRESS =
            "on 1 ip address flush eth0;" + SECOND_ADDRESS + "on 1 ip address add 10.77.0.1/24 dev eth0;";

    private Faults() {}

    /** It lets in only replies. */
    public static String firewall(int host) {
        return "on " + host + " nft 'add table inet f;"
                + " add chain inet f i { type filter hook input priority 0; policy drop; };"
                + " add rule inet f i iif lo accept; add rule inet f i ct state established,related accept';";
    }

    public static String open(int host, String ports) {
        return "on " + host + " nft add rule inet f i udp dport " + ports + " accept;";
    }
}
