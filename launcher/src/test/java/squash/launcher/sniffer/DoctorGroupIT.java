package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import squash.launcher.rig.Faults;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/**
 * A user on host 2 does what {@code doctor --group} says, until the stream arrives. {@code tools/check-doctor} runs
 * every network.
 */
@Tag("full")
class DoctorGroupIT {
    private static final Pattern COMMAND = Pattern.compile("`([^`]+)`");

    static Stream<GroupNetwork> networks() {
        return Boolean.getBoolean("squash.everyNetwork")
                ? Stream.of(GroupNetwork.values())
                : Stream.of(GroupNetwork.REVERSE_PATH, GroupNetwork.FIREWALL_ON_A_SWITCH_THAT_SNOOPS);
    }

    @ParameterizedTest
    @MethodSource("networks")
    void theVerdictIsWhatHappensAndTheRemedyMakesTheStreamArrive(GroupNetwork network) {
        try (var lan = Lan.of(2)) {
            lan.sh(network.shell);
            lan.on(1)
                    .squash("probe", "--group", "239.1.1.1:5000,232.1.1.1:5000,224.0.0.1:7000")
                    .awaitErr("sending");
            String option = network.option;
            if (!network.cause.isEmpty()) {
                Run doctor = on2(lan, option, "doctor");
                assertThat(doctor.awaitExit()).as("%s", doctor).isEqualTo(1);
                assertThat(doctor.json())
                        .map(line -> line.get("cause").asText())
                        .containsExactly(network.cause);
                assertThat(on2(lan, option, "sniff", "--max-loss=100", "--duration=2")
                                .awaitExit())
                        .isEqualTo(1);
                option = remedy(lan, network, doctor.json().get(0).get("fix").asText());
            }

            Run doctor = on2(lan, option, "doctor");

            assertThat(doctor.awaitExit()).as("%s", doctor).isZero();
            assertThat(doctor.json().get(0).get("interface").asText()).isEqualTo("eth0");
            assertThat(doctor.json().get(0).at("/from/0").asText()).startsWith("10.77.0.1:");
            if (network.shell.contains(Faults.SNOOPING)) {
                // Ten seconds of it, which is well past the switch's time for a join that is not renewed.
                assertThat(on2(lan, option, "sniff", "--count=100", "--max-loss=0")
                                .awaitExit())
                        .isZero();
            }
        }
    }

    /** Goes by the commands and options in the fix. Returns the option for the next visit. */
    private static String remedy(Lan lan, GroupNetwork network, String fix) {
        String option = network.option;
        for (String command :
                COMMAND.matcher(fix).results().map(found -> found.group(1)).toList()) {
            if (command.startsWith("sudo sysctl")) {
                lan.sh("on 2 " + command.substring("sudo ".length()));
            } else if (command.matches("sudo ufw allow \\d+/udp")) {
                lan.sh(Faults.open(2, command.replaceAll("\\D", "")));
            } else if (command.startsWith("sudo ufw allow proto igmp")) {
                lan.sh("on 2 nft add rule inet f i ip protocol igmp accept");
            } else if (command.startsWith("--")) {
                option = command.replace(' ', '=').replace("SOURCE", Lan.addressOf(1));
            }
        }
        // What lies beyond this machine is mended there.
        lan.sh("nft flush chain bridge lan crossing");
        if (network == GroupNetwork.NOT_ARRIVING) {
            assertThat(fix).contains("tcpdump -ni eth0 host 239.1.1.1", "IGMP snooping");
            lan.sh(Faults.open(2, "5000"));
        }
        return network == GroupNetwork.OTHER_PORT ? "" : option;
    }

    private static Run on2(Lan lan, String option, String... command) {
        return lan.on(2)
                .squash(Stream.of(
                                Stream.of(command),
                                Stream.of(
                                        "--json", option, option.startsWith("--group") ? "" : "--group=239.1.1.1:5000"))
                        .flatMap(words -> words)
                        .filter(word -> !word.isEmpty())
                        .toArray(String[]::new));
    }
}
