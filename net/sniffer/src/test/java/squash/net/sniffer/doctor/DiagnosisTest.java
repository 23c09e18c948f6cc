package squash.net.sniffer.doctor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.lan.Nic;
import squash.net.sniffer.doctor.RouteHealth.Outages;
import squash.net.wire.Codec;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;
import squash.sim.court.Id;

class DiagnosisTest {
    private static final SimulatedDoctors.Fault NONE = (from, to, route, seconds) -> false;
    private static final SimulatedDoctors.Fault APART = (from, to, route, seconds) -> from != to;
    private static final InterfaceCheck LOOPBACK = new InterfaceCheck(
            "lo", new Nic.Subnet(Address.LOOPBACK_IP, 8, 0), false, null, Map.of(), Set.of(Route.MULTICAST));

    @Test
    void aSoundLanHasNoFindingsAndTheRoundTripLeavesOutTheWait() {
        var doctors = new SimulatedDoctors(NONE).run(5);

        assertThat(summary(doctors.diagnosis())).isEqualTo("works works works:");
        assertThat(doctors.peers().get(0).roundTripMs(Route.UNICAST)).isEqualTo(6);
    }

    @Test
    void withNobodyHeardItCannotTell() {
        Diagnosis diagnosis = new SimulatedDoctors(APART).run(5).diagnosis(1, Platform.MACOS);

        assertThat(summary(diagnosis)).isEqualTo("unknown unknown unknown: nobody-heard");
        assertThat(diagnosis.findings().get(0).fix()).contains("isolate", "Local Network");
    }

    @Test
    void aPeerHeardBrieflyIsNotCalledDeaf() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> from != to && (to == 2 || seconds > 1)).run(5);

        assertThat(summary(doctors.diagnosis())).endsWith(": nobody-heard");
    }

    @Test
    void blockedMulticastIsNamedAndPlayGoesOn() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> from != to && route == Route.MULTICAST).run(5);

        assertThat(summary(doctors.diagnosis())).isEqualTo("blocked works works: multicast-blocked");
    }

    @Test
    void withBroadcastBlockedTooOnlyAnAddressFindsTheOther() {
        SimulatedDoctors.Fault fault = (from, to, route, seconds) -> route != Route.UNICAST;
        var doctors = new SimulatedDoctors(fault, SimulatedDoctors.SUBNET + 2).run(5);

        assertThat(summary(doctors.diagnosis())).isEqualTo("blocked blocked works: multicast-blocked");
        assertThat(doctors.diagnosis().findings().get(0).fix()).contains("`squash player 10.77.0.2`");
    }

    @Test
    void bothSidesNameTheMachineWithTheFirewall() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> to == 2).run(5);

        assertThat(summary(doctors.diagnosis())).isEqualTo("one-way one-way blocked: firewall-there!");
        assertThat(doctors.diagnosis().findings().get(0).text()).contains("a firewall on 10.77.0.2");
        assertThat(summary(doctors.diagnosis(2, Platform.LINUX))).isEqualTo("blocked blocked unknown: firewall-here!");
    }

    /** Behind NAT no multicast leaves either, so only a knock tells which side can be joined. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothSidesSayThatTheOneWhichLetsInOnlyRepliesMustBeTheJoiner(boolean isNat) {
        var doctors = new SimulatedDoctors(
                (from, to, route, seconds) -> isNat && from != to && route != Route.UNICAST,
                SimulatedDoctors.SUBNET + 2);
        doctors.repliesOnly.add(1);
        doctors.run(5);

        assertThat(summary(doctors.diagnosis())).endsWith(" works: replies-only-here");
        assertThat(summary(doctors.diagnosis(2, Platform.LINUX))).endsWith(" works: replies-only-there");
        assertThat(List.of(doctors.diagnosis(), doctors.diagnosis(2, Platform.LINUX)))
                .allSatisfy(diagnosis -> {
                    assertThat(diagnosis.findings().get(0).fix()).contains("`squash player 10.77.0.2`");
                    assertThat(diagnosis.verdicts())
                            .noneMatch(verdict -> verdict.fix().contains("access point"));
                });
    }

    @Test
    void twoFirewallsThatTheDoctorsGetThroughStillPreventPlay() {
        var doctors = new SimulatedDoctors(NONE, SimulatedDoctors.SUBNET + 2, SimulatedDoctors.SUBNET + 1);
        doctors.repliesOnly.addAll(Set.of(1, 2));

        assertThat(summary(doctors.run(5).diagnosis())).isEqualTo("blocked blocked works: firewall-here!");
    }

    @ParameterizedTest
    @CsvSource({"LINUX, ufw allow 9000:9002/udp", "WINDOWS, localport=9000-9002", "MACOS, Local Network"})
    void theFixIsForTheUsersSystem(Platform platform, String words) {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> to == 2).run(5);

        assertThat(doctors.diagnosis(2, platform).findings().get(0).fix()).contains(words);
    }

    @Test
    void broadcastAloneCarriesNoGame() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> from != to && route != Route.BROADCAST).run(5);

        assertThat(summary(doctors.diagnosis())).isEqualTo("blocked works blocked: no-way!");
    }

    @Property(tries = 20, seed = "6")
    void heavyLossIsMeasuredAndIsNeverTakenForAFirewall(@ForAll long seed) {
        var random = new Random(seed);
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> random.nextDouble() < 0.3);

        assertThat(doctors.run(5).diagnosis().findings()).isEmpty();
        assertThat(summary(doctors.run(100).diagnosis())).isEqualTo("lossy lossy lossy:");
        assertThat(doctors.peers().get(0).from(Route.MULTICAST).lossPercent()).isBetween(22, 38);
        assertThat(doctors.peers().get(0).to(Route.UNICAST).lossPercent()).isBetween(22, 38);
    }

    @Test
    void saysWhenMulticastStoppedAndWhenItResumed() {
        var doctors = new SimulatedDoctors(
                (from, to, route, seconds) -> from != to && route == Route.MULTICAST && seconds > 260 && seconds < 300);
        var outages = new Outages();

        assertThat(outages.changes(doctors.run(261).peers())).isEmpty();
        assertThat(outages.changes(doctors.run(9).peers())).singleElement().satisfies(change -> {
            assertThat(change.stopped()).isTrue();
            assertThat(change.micros() / 1e6 - 1).isCloseTo(260, within(0.2));
        });
        assertThat(doctors.diagnosis().verdicts().get(0).fix()).contains("querier");
        assertThat(outages.changes(doctors.run(10).peers())).isEmpty();
        assertThat(outages.changes(doctors.run(30).peers()))
                .extracting(Outages.Change::stopped)
                .containsExactly(false);
    }

    @Test
    void anotherVersionIsNamedWhetherADoctorOrAGameSpeaksIt() {
        var doctors = new SimulatedDoctors(NONE).run(5);
        doctors.hear(
                7, new DoctorProbe(new Id(7), Codec.VERSION, Platform.LINUX, Route.MULTICAST, 1, List.of()).bytes());
        doctors.hear(
                8,
                new DoctorProbe(new Id(8), Codec.VERSION + 1, Platform.WINDOWS, Route.MULTICAST, 1, List.of()).bytes());
        doctors.hear(9, new byte[] {(byte) 0xF5, 'S', 'Q', 0, 1});

        assertThat(summary(doctors.diagnosis())).endsWith(": other-version! other-version!");
        assertThat(doctors.diagnosis().findings().toString()).contains("speaks version " + Codec.VERSION);
        assertThat(doctors.diagnosis().findings())
                .extracting(Problem::fix)
                .containsExactly(
                        "Use the same release on both: this machine has the older one.",
                        "Use the same release on both: 10.77.0.9 has the older one.");
    }

    @Test
    void forgedProbesDrawABoundedTrickleThatEnds() {
        var doctors = new SimulatedDoctors(APART);
        for (int forged = 10; forged < 5000; forged++) {
            doctors.hear(
                    forged,
                    new DoctorProbe(new Id(forged), Codec.VERSION, Platform.LINUX, Route.MULTICAST, 1, List.of())
                            .bytes());
        }

        assertThat(doctors.run(60).peers()).hasSize(Prober.MAX_PEERS);
        assertThat(doctors.unicastsToStrangers).isLessThanOrEqualTo(26 * Prober.MAX_PEERS);
    }

    @Test
    void theLargestProbeFitsADatagram() {
        var lost = new RouteHealth(RouteHealth.State.WORKS, 100);
        var echo = new DoctorProbe.Echo(
                new Id(-1),
                999_999_999,
                5_000_000,
                Map.of(Route.MULTICAST, lost, Route.BROADCAST, lost, Route.UNICAST, lost),
                new DoctorProbe.Lately(DoctorProbe.Lately.MOST_LOSS, DoctorProbe.Lately.MOST_LOSS, true));
        var probe = new DoctorProbe(
                new Id(-2),
                255,
                Platform.WINDOWS,
                Route.BROADCAST,
                999_999_999,
                Collections.nCopies(Prober.MAX_PEERS, echo));

        assertThat(DoctorProbe.parse(probe.bytes())).isEqualTo(probe);
    }

    @Test
    void aKillSwitchIsNamedWithItsVpn() {
        var refused = Map.of(Route.MULTICAST, "Operation not permitted", Route.BROADCAST, "Operation not permitted");
        var wifi = new InterfaceCheck(
                "wlan0", new Nic.Subnet(SimulatedDoctors.SUBNET + 1, 24, 0), false, null, refused, Set.of());
        var vpn = new InterfaceCheck(
                "wg0", new Nic.Subnet(0x0A080002, 32, 0), true, null, Map.of(), Set.of(Route.MULTICAST));

        Diagnosis diagnosis = alone(Map.of(), LOOPBACK, wifi, vpn);

        assertThat(summary(diagnosis)).isEqualTo("blocked blocked unknown: send-refused! vpn");
        assertThat(diagnosis.findings().get(1).fix()).startsWith("Pause the VPN on wg0");
    }

    @ParameterizedTest
    @CsvSource({
        "wg0, wg0, true",
        "utun4, , true",
        "eth7, TAP-Windows Adapter V9, true",
        "net3, WireGuard Tunnel, true",
        "eth4, ExpressVPN Wintun Driver, true",
        "eth0, Intel(R) 82574L Gigabit Network Connection, false",
        "wlan1, Laptap Wireless Network Adapter, false"
    })
    void aVpnIsKnownByEitherOfItsNames(String name, String displayName, boolean isTunnel) {
        assertThat(InterfaceCheck.namesATunnel(name, displayName)).isEqualTo(isTunnel);
    }

    @Test
    void interfacesThatCannotBeListedAreNotTakenForAMissingCable() {
        assertThat(summary(alone(Map.of(Evidence.UNLISTED, "cannot list them"))))
                .endsWith(": no-interfaces!");
    }

    @Test
    void loopbackAloneIsNoNetworkUnlessTheUserChoseIt() {
        assertThat(summary(alone(Map.of(), LOOPBACK))).endsWith(": no-network!");
        assertThat(summary(alone(Map.of("eth0", Evidence.LEFT_OUT), LOOPBACK))).endsWith(": loopback-only");
    }

    private static Diagnosis alone(Map<String, String> unused, InterfaceCheck... checks) {
        return Diagnosis.of(new Evidence(
                new DoctorTarget(9000, Groups.LOBBY, 1, null),
                Platform.LINUX,
                List.of(checks),
                unused,
                Map.of(),
                null,
                List.of(),
                Map.of()));
    }

    /** The three verdicts, then the causes, with a mark on those that prevent play. */
    private static String summary(Diagnosis diagnosis) {
        return diagnosis.verdicts().stream().map(RouteVerdict::word).collect(Collectors.joining(" ", "", ":"))
                + diagnosis.findings().stream()
                        .map(finding -> " " + finding.cause() + (finding.preventsPlay() ? "!" : ""))
                        .collect(Collectors.joining());
    }
}
