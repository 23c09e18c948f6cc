package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import squash.launcher.rig.Agreement;
import squash.launcher.rig.Faults;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** A user on host 2 does what the doctor says, until they play. {@code tools/check-doctor} runs every network. */
@Execution(ExecutionMode.CONCURRENT)
@Tag("full")
class DoctorNetworksIT {
    private static final String HOST = Lan.addressOf(1);
    private static final int MOST_VISITS = 3;
    private static final Pattern OPEN =
            Pattern.compile("^On (this machine|10\\.77\\.0\\.1), .*`sudo ufw allow (\\d+):(\\d+)/udp`");
    private static final Pattern JOIN = Pattern.compile("join by address: `squash player ([\\d.]+)`");

    /** What host 1 runs while the doctor is at work. */
    enum Partner {
        DOCTOR,
        COURT
    }

    static Stream<Arguments> networks() {
        return Boolean.getBoolean("squash.everyNetwork")
                ? Stream.of(DoctorNetwork.values())
                        .flatMap(network -> Stream.of(Partner.values()).map(partner -> arguments(network, partner)))
                : Stream.of(
                        arguments(DoctorNetwork.NAT, Partner.DOCTOR),
                        arguments(DoctorNetwork.FIREWALL_AND_NO_MULTICAST, Partner.COURT),
                        arguments(DoctorNetwork.STALE_FIRST_ADDRESS, Partner.DOCTOR),
                        arguments(DoctorNetwork.TWO_SUBNETS, Partner.COURT));
    }

    @ParameterizedTest(name = "{0}, with a {1}")
    @MethodSource("networks")
    void theVerdictIsWhatHappensAndTheRemedyLeadsToPlay(DoctorNetwork network, Partner partner) {
        try (var lan = Lan.of(3)) {
            lan.sh(network.shell);
            Run court = partner == Partner.COURT ? court(lan) : null;
            String address = network.byAddress ? HOST : "";
            List<JsonNode> findings = consult(lan, address, partner);
            assertThat(causes(findings))
                    .isEqualTo(partner == Partner.COURT ? network.causesWithACourt : network.causesWithADoctor);

            for (int visit = 1; causes(findings).matches(".*!.*|nobody-heard"); visit++) {
                assertThat(visit).as("visits, the last with %s", findings).isLessThan(MOST_VISITS);
                assertNobodyCanJoin(lan, address, partner);
                address = remedy(lan, findings.get(0), address);
                findings = consult(lan, address, partner);
            }

            Matcher advised = JOIN.matcher(
                    findings.isEmpty() ? "" : findings.get(0).get("fix").asText());
            String joinAt = advised.find() ? advised.group(1) : "";
            play(lan, court == null ? court(lan) : court, joinAt);
        }
    }

    private static List<JsonNode> consult(Lan lan, String address, Partner partner) {
        Run other = partner == Partner.DOCTOR ? lan.on(1).squash("doctor", "--watch") : null;
        if (other != null) {
            other.awaitErr("testing");
        }
        Run doctor = start(lan, "doctor", address);
        int status = doctor.awaitExit();
        if (other != null) {
            other.stop();
        }
        List<JsonNode> findings =
                doctor.json().stream().filter(line -> line.has("cause")).toList();
        assertThat(status).isEqualTo(causes(findings).contains("!") ? 1 : 0);
        return findings;
    }

    private static String causes(List<JsonNode> findings) {
        return findings.stream()
                .map(finding -> finding.get("cause").asText()
                        + (finding.get("preventsPlay").asBoolean() ? "!" : ""))
                .collect(Collectors.joining(" "));
    }

    /** Goes by the words of the fix. Returns the address for the next visit. */
    private static String remedy(Lan lan, JsonNode finding, String address) {
        String fix = finding.get("fix").asText();
        Matcher open = OPEN.matcher(fix);
        if (open.find()) {
            lan.sh(Faults.open(open.group(1).equals(HOST) ? 1 : 2, open.group(2) + "-" + open.group(3)));
        } else if (fix.contains("addresses in one subnet")) {
            lan.sh(Faults.ONE_SUBNET);
        } else if (fix.startsWith("Pause the VPN")) {
            lan.sh(Faults.PAUSE_THE_VPN);
        } else {
            assertThat(fix).contains("run `squash doctor ADDRESS` here");
            return HOST;
        }
        return address;
    }

    /** A joiner that gets nowhere recommends the doctor. */
    private static void assertNobodyCanJoin(Lan lan, String address, Partner partner) {
        try (Run court = partner == Partner.COURT ? null : court(lan);
                Run bot = start(lan, "bot", address)) {
            bot.awaitErr("`squash doctor`");
            assertThat(court == null ? bot.events("ready") : court.events("joined"))
                    .isEmpty();
        }
    }

    private static Run court(Lan lan) {
        Run court = lan.on(1).squash("terrain", "6", "4", "5", "4", "--json");
        court.awaitEvent("ready");
        return court;
    }

    /** The ball has a process of its own, so the bot must get through to more than the terrain. */
    private static void play(Lan lan, Run court, String address) {
        lan.on(1).squash("ball");
        Run bot = start(lan, "bot", address);
        Agreement.onContacts(
                List.of(court, bot), court.awaitEvent("strike").get("ball").asText(), 2);
    }

    private static Run start(Lan lan, String command, String address) {
        return address.isEmpty()
                ? lan.on(2).squash(command, "--json")
                : lan.on(2).squash(command, "--json", address);
    }
}
