package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

@Isolated("a doctor listens for a few seconds of real time")
@Tag("full")
class DoctorIT {
    /** Each group id has a fault of its own, so that all are examined at once. */
    @Test
    void namesTheCauseOnRealSockets() {
        try (var lan = Lan.of(2)) {
            lan.sh("nft add rule bridge lan crossing ip daddr 224.0.0.0/4 udp dport 9020 drop");
            lan.sh("on 2 nft add rule inet lan arriving iifname eth0 udp dport 9030-9032 drop");
            List<Run> far = Stream.of("1", "2", "3")
                    .map(id -> lan.on(2).squash("doctor", "--watch", "--json", "--group-id", id))
                    .toList();
            lan.on(2)
                    .exec(
                            "bash",
                            "-c",
                            "while sleep 0.3; do printf '\\xf5SQ\\x63\\x01' >/dev/udp/239.255.77.1/9040; done");
            far.forEach(doctor -> doctor.awaitErr("testing"));

            List<Run> near = Stream.of("1", "2", "3", "4")
                    .map(id -> lan.on(1).squash("doctor", "--json", "--group-id", id))
                    .toList();
            Run offline = lan.on(0).squash("doctor");

            assertThat(near.stream().map(DoctorIT::summary))
                    .containsExactly(
                            "0 works works works",
                            "0 blocked works works multicast-blocked",
                            "1 one-way one-way blocked firewall-there",
                            "1 unknown unknown unknown other-version");
            assertThat(offline.awaitExit()).isEqualTo(1);
            assertThat(offline.out()).anyMatch(line -> line.startsWith("PROBLEM    There is no network"));

            // A doctor does not share its own port, which is the game's plus two.
            assertThat(summary(lan.on(2).squash("doctor", "--json", "--port", "9012")))
                    .isEqualTo("1 unknown unknown unknown port-held");
            far.get(2).stop();
            assertThat(summary(far.get(2))).isEqualTo("1 blocked blocked unknown firewall-here");
            assertThat(far.get(0).json())
                    .anyMatch(line -> line.at("/multicast/roundTripMs").isNumber()
                            && line.at("/unicast/lossInPercent").isNumber());
        }
    }

    /** Its status, its verdicts and its causes. */
    static String summary(Run doctor) {
        return doctor.awaitExit()
                + doctor.json().stream()
                        .flatMap(line -> Stream.of(line.path("verdict"), line.path("cause")))
                        .filter(JsonNode::isTextual)
                        .map(word -> " " + word.asText())
                        .collect(Collectors.joining());
    }
}
