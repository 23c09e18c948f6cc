package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.rig.Agreement;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The awkward networks that people really have. No process is given an option for any of them. */
@Tag("full")
class NetworksIT {
    private static final String DROP_MULTICAST = "nft add rule bridge lan crossing ip daddr 224.0.0.0/4 ";
    private static final String COPIES_START = "asking for unicast copies";
    private static final String COPIES_STOP = "no more unicast copies";

    @Test
    void aVpnTakesTheDefaultRouteAndBothMachinesHaveTheSameDockerAddress() {
        try (var lan = Lan.of(2)) {
            for (int host = 1; host <= 2; host++) {
                addInterface(lan, host, "docker0", "172.17.0.1/16");
                addInterface(lan, host, "tun0", "10.8.0." + host + "/24");
                lan.sh("on " + host + " ip route replace default dev tun0");
            }

            rally(court(lan.on(1)), bot(lan.on(2)));
        }
    }

    @Test
    void twoInterfacesOnOneLanBringEveryPacketTwice() {
        try (var lan = Lan.of(2)) {
            lan.sh("ip link add p2b type veth peer name eth1 netns h2; ip link set p2b master br0 up;"
                    + "on 2 ip address add 10.77.0.102/24 dev eth1; on 2 ip link set eth1 up");
            Run court = court(lan.on(1));
            Run bot = bot(lan.on(2));

            rally(court, bot);

            assertThat(court.events("joined"))
                    .filteredOn(joined -> joined.get("bot").asBoolean())
                    .hasSize(1);
        }
    }

    @Test
    void moreInterfacesThanOneSocketMayJoinOn() {
        try (var lan = Lan.of(2)) {
            lan.sh("on 2 ip link set eth0 down");
            IntStream.range(0, 11).forEach(spare -> addInterface(lan, 2, "vm" + spare, "192.168." + spare + ".1/24"));
            lan.sh("on 2 ip link set eth0 up");
            Run sniffer = lan.on(2).squash("sniff", "--type", "ball");
            Run bot = bot(lan.on(2));

            rally(court(lan.on(1)), bot);

            sniffer.awaitOut(Lan.addressOf(1));
            assertThat(bot.err()).noneMatch(line -> line.contains("cannot hear"));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"lossy Wi-Fi, numgen random mod 100 '<' 35 drop", "a snooping switch with no querier, drop"})
    void copiesComeWhileMulticastFailsAndStopWhenItRecovers(String network, String rule) {
        try (var lan = Lan.of(3)) {
            Run court = court(lan.on(1));
            Run ann = bot(lan.on(2));
            ann.awaitEvent("ready");

            lan.sh(DROP_MULTICAST + rule);
            Run newcomer = bot(lan.on(3));
            newcomer.awaitErr(COPIES_START);
            rally(court, ann, newcomer);

            lan.sh("nft flush chain bridge lan crossing");
            newcomer.await("the end of copies", () -> newcomer.err().stream()
                    .filter(line -> line.contains("unicast copies"))
                    .reduce((old, next) -> next)
                    .orElseThrow()
                    .contains(COPIES_STOP));
        }
    }

    @Test
    void anAddressReachesEachCourtOfAMachineOnAnotherSubnet() {
        try (var lan = Lan.of(2)) {
            lan.sh("ip link set p2 nomaster;"
                    + "ip address add 10.77.0.254/24 dev br0; ip address add 10.88.0.254/24 dev p2;"
                    + "echo 1 > /proc/sys/net/ipv4/ip_forward; on 1 ip route replace default via 10.77.0.254;"
                    + "on 2 ip address flush eth0; on 2 ip address add 10.88.0.2/24 dev eth0;"
                    + "on 2 ip route replace default via 10.88.0.254");

            for (Run court : List.of(court(lan.on(1)), court(lan.on(1)))) {
                rally(
                        court,
                        bot(
                                lan.on(2),
                                Lan.addressOf(1),
                                "--court",
                                court.awaitEvent("ready").get("court").asText()));
            }
        }
    }

    @Test
    void aGuestNetworkThatIsolatesItsClientsGetsAdvice() {
        try (var lan = Lan.of(2)) {
            lan.sh("unplug 2");
            court(lan.on(1)).awaitEvent("ready");

            bot(lan.on(2)).awaitErr("`squash doctor` checks the network");
            lan.on(2).squash("doctor").awaitOut("hotspot");
        }
    }

    @Test
    void aFirewallOnOneSideIsNamed() {
        try (var lan = Lan.of(2)) {
            lan.sh("on 1 nft add rule inet lan arriving iifname eth0 drop");
            court(lan.on(1));

            bot(lan.on(2))
                    .awaitErr("hears the court at " + Lan.addressOf(1) + ", but that machine does not hear this one");
        }
    }

    @Test
    void aKillSwitchIsToldOnceAndPlayBeginsWhenItIsLifted() {
        try (var lan = Lan.of(2)) {
            lan.sh("on 2 nft 'add table inet vpn; add chain inet vpn out { type filter hook output priority 0; };"
                    + " add rule inet vpn out oifname eth0 meta l4proto udp drop'");
            Run court = court(lan.on(1));
            Run bot = bot(lan.on(2));
            bot.awaitErr("cannot send unicast");

            lan.sh("on 2 nft delete table inet vpn");
            rally(court, bot);

            assertThat(bot.err())
                    .filteredOn(line -> line.contains("cannot send multicast on eth0"))
                    .singleElement()
                    .asString()
                    .contains("Operation not permitted");
        }
    }

    @Test
    void wifiComesUpLateThenChangesItsAddressThenTheLidIsClosed() {
        try (var lan = Lan.of(2)) {
            lan.sh("on 2 ip link set eth0 down");
            Run court = court(lan.on(1));
            Run bot = bot(lan.on(2));
            bot.awaitErr("waiting for a court");

            lan.sh("on 2 ip link set eth0 up");
            awaitAnotherStrike(court);
            lan.sh("on 2 ip address flush eth0; on 2 ip address add 10.77.0.99/24 dev eth0");
            court.awaitErr("10.77.0.99");
            awaitAnotherStrike(court);

            int left = court.events("left").size();
            signal(bot, "-STOP");
            court.await("its silence", () -> court.events("left").size() > left);
            signal(bot, "-CONT");
            awaitAnotherStrike(court);

            assertThat(court.events("strike"))
                    .extracting(strike -> strike.get("player"))
                    .containsOnly(bot.awaitEvent("ready").get("id"));
        }
    }

    /** It leads nowhere, like the bridge of an idle Docker. */
    private static void addInterface(Lan lan, int host, String name, String address) {
        lan.sh("alias ip='ip -n h" + host + "'\n"
                + "ip link add %s up type veth peer name %<sp; ip link set %<sp up; ip address add %s dev %1$s"
                        .formatted(name, address));
    }

    private static Run court(Machine machine) {
        return machine.squash("terrain", "6", "4", "5", "4", "--balls", "1", "--json", "-vv");
    }

    private static Run bot(Machine machine, String... more) {
        return machine.squash(
                Stream.concat(Stream.of("bot", "--json", "-v"), Stream.of(more)).toArray(String[]::new));
    }

    private static void rally(Run... all) {
        Agreement.onContacts(
                List.of(all), all[0].awaitEvent("strike").get("ball").asText(), 2);
    }

    /** Two, since the first may have been played before. */
    private static void awaitAnotherStrike(Run court) {
        int strikes = court.events("strike").size();
        court.await("more strikes", () -> court.events("strike").size() > strikes + 1);
    }

    private static void signal(Run run, String signal) {
        assertThat(Machine.local()
                        .exec("sh", "-c", "kill " + signal + " " + run.handle().pid())
                        .awaitExit())
                .isZero();
    }
}
