package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

@Tag("full")
class InterfacesIT {
    private static final String PLUG_IN = "ip link add p2 type veth peer name eth0 netns h2;"
            + "ip link set p2 master br0 up; on 2 ip address add 10.77.0.2/24 dev eth0; on 2 ip link set eth0 up;";

    /**
     * Host 2 prefers IPv6, and its LAN is one of 25 interfaces, in the middle of the list. Nothing but multicast
     * crosses the switch, so no fallback can stand in for a membership.
     */
    @Test
    void oneOfManyInterfacesIsMadeAnewAndIsHeardAgain() {
        try (var lan = Lan.of(2)) {
            lan.sh("nft add rule bridge lan crossing ip daddr != 224.0.0.0/4 drop;" + "ip link del p2;" + idle(1, 12)
                    + PLUG_IN + idle(13, 24));
            Machine crowded = lan.on(2).with("JAVA_TOOL_OPTIONS", "-Djava.net.preferIPv6Addresses=true");
            Run court = crowded.squash("terrain", "--json");
            Run sniffer = crowded.squash("sniff", "--sender", "after");
            court.awaitEvent("ready");
            sniffer.awaitErr("listening");
            lan.on(1).squash("ball", "--name", "before");
            court.awaitEvent("joined");

            lan.sh("ip link del p2;" + PLUG_IN);
            lan.on(1).squash("ball", "--name", "after");

            court.awaitEvent("joined", joined -> joined.path("name").asText().equals("after"));
            assertThat(court.err()).noneMatch(line -> line.contains("cannot hear"));
            sniffer.awaitOut(Lan.addressOf(1));
            assertThat(court.stop()).isZero();
        }
    }

    private static String idle(int first, int last) {
        return "for n in $(seq " + first + " " + last + "); do echo \"link add vm$n up type veth peer name far$n\n"
                + "link set far$n up\naddress add 192.168.$n.1/24 dev vm$n\"; done | on 2 ip -batch -;";
    }
}
