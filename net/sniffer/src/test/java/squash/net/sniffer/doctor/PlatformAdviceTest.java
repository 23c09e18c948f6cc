package squash.net.sniffer.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.lan.Nic;
import squash.net.wire.Groups;

/** The doctor on systems that are not at hand, against what their makers say that they do. */
class PlatformAdviceTest {
    private static final String APP = "C:\\Users\\Zoë Smith\\lan-squash\\";

    /** A block rule beats any allow rule, and what no rule allows is blocked. */
    private static final class Netsh {
        private static final Pattern COMMAND = Pattern.compile("`netsh advfirewall firewall (?:"
                + "delete rule name=all dir=in program=\"([^\"]+)\""
                + "|add rule name=\\w+ dir=in action=allow protocol=UDP localport=(\\d+)-(\\d+))`");

        private final Set<String> blocked;
        private final Set<Integer> allowed = new HashSet<>();

        Netsh(List<String> blocked) {
            this.blocked = new HashSet<>(blocked);
        }

        void runTheCommandsIn(String advice) {
            for (Matcher command = COMMAND.matcher(advice); command.find(); ) {
                if (command.group(1) != null) {
                    blocked.remove(command.group(1));
                } else {
                    for (int port = Integer.parseInt(command.group(2));
                            port <= Integer.parseInt(command.group(3));
                            port++) {
                        allowed.add(port);
                    }
                }
            }
        }

        boolean letsIn(String program) {
            return !blocked.contains(program) && allowed.containsAll(Set.of(9000, 9001, 9002));
        }
    }

    @Test
    void onWindowsTheCommandsUndoACancelledQuestionForEachProgramOfTheApp() {
        List<String> programs = List.of(APP + "squash.exe", APP + "lan-squash.exe", APP + "runtime\\bin\\java.exe");
        var firewall = new Netsh(programs);

        firewall.runTheCommandsIn(Platform.WINDOWS.openPorts(9000, List.of()));
        assertThat(programs).as("with the port rule alone").noneMatch(firewall::letsIn);

        firewall.runTheCommandsIn(Platform.WINDOWS.openPorts(
                9000, WindowsFirewall.programs(APP + "runtime", APP + "squash.exe", APP + "squash.exe")));
        assertThat(programs).allMatch(firewall::letsIn);
    }

    @Test
    void anotherMachinesPathsAreNotKnownSoItsBlockRulesAreToldInWords() {
        assertThat(Platform.WINDOWS.openPorts(9000, List.of())).contains("blocks Java or LAN Squash", "wf.msc");
    }

    @Test
    void aWindowsThatHearsOnlyItselfIsToldOfItsFirewall() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> from == 1 && to == 2).run(5);

        assertThat(doctors.diagnosis(2, Platform.WINDOWS).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.fix()).contains("delete rule name=all dir=in program="));
    }

    /** Denied, a Mac can send nothing to the LAN, and hears only unicast. Its VPN is not affected. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMacWithoutLocalNetworkAccessIsToldSoAndItsVpnIsNotBlamed(boolean isProbedByAddress) {
        var doctors = new SimulatedDoctors(
                        (from, to, route, seconds) -> from == 2 || (to == 2 && route != Route.UNICAST),
                        isProbedByAddress ? SimulatedDoctors.SUBNET + 2 : null)
                .run(5);

        Diagnosis diagnosis = refusing(Platform.MACOS, "No route to host", doctors.peers(2));

        assertThat(diagnosis.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.cause()).isEqualTo("local-network-denied");
            assertThat(finding.preventsPlay()).isTrue();
            assertThat(finding.fix()).startsWith(Platform.ALLOW_THE_LAN);
        });
        assertThat(diagnosis.verdicts())
                .extracting(RouteVerdict::fix)
                .isSubsetOf("", diagnosis.findings().get(0).fix());
    }

    @Test
    void otherRefusalsAndOtherSystemsStillPointToTheVpn() {
        assertThat(List.of(
                        refusing(Platform.MACOS, "Operation not permitted", List.of()),
                        refusing(Platform.LINUX, "No route to host", List.of())))
                .allSatisfy(diagnosis -> assertThat(diagnosis.findings())
                        .extracting(Problem::cause)
                        .containsExactly("send-refused", "vpn"));
    }

    private static Diagnosis refusing(Platform platform, String words, List<Peer> peers) {
        var refused = Map.of(Route.MULTICAST, words, Route.BROADCAST, words);
        var wifi = new InterfaceCheck(
                "en0", new Nic.Subnet(SimulatedDoctors.SUBNET + 2, 24, 0), false, null, refused, Set.of());
        var vpn = new InterfaceCheck(
                "utun4", new Nic.Subnet(0x0A080002, 32, 0), true, null, Map.of(), Set.of(Route.MULTICAST));
        return Diagnosis.of(new Evidence(
                new DoctorTarget(9000, Groups.LOBBY, 1, null),
                platform,
                List.of(wifi, vpn),
                Map.of(),
                Map.of(),
                null,
                peers,
                Map.of()));
    }
}
