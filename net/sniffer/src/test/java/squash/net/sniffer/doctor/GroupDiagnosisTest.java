package squash.net.sniffer.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.live.GroupName;
import squash.net.sniffer.live.KernelCounts;

class GroupDiagnosisTest {
    /** What the kernel counted with the group joined, and then with it left. */
    @ParameterizedTest
    @CsvSource({
        "239.1.1.1, 40 0 0, 0 0 0, rp-filter",
        "239.1.1.1, 0 4 0, 0 0 0, firewall-here",
        "239.1.1.1, 0 80 0, 0 40 0, firewall-here",
        "239.1.1.1, 0 50 0, 0 40 0, not-arriving",
        "239.1.1.1, 0 2 0, 0 0 0, not-arriving",
        "239.1.1.1, 0 4 40, 0 0 0, other-port",
        "232.1.1.1, 0 0 0, 0 0 0, no-source",
        "232.1.1.1, 0 40 0, 0 0 0, firewall-here",
        "10.0.0.7@232.1.1.1, 0 0 0, 0 0 0, not-arriving",
        "ff3e::1, 0 0 0, 0 0 0, no-source",
        "ff3e:30:2001:db8::1, 0 0 0, 0 0 0, not-arriving"
    })
    void namesTheLikeliestCause(String group, String joined, String left, String cause) {
        var found = new GroupDoctor.Findings(
                GroupName.parseAll(List.of(group), 5000).get(0),
                Platform.LINUX,
                List.of("eth0.7"),
                new Statistics(0, List.of(), List.of(), Map.of()),
                Map.of(),
                null,
                counts(joined).beyond(counts(left), 1),
                List.of(),
                List.of("eth0.7"),
                "eth0.7",
                OptionalLong.empty());

        assertThat(new GroupDiagnosis(found).problems()).map(Problem::cause).containsExactly(cause);
    }

    @Test
    void theRulesThatItAdvisesLetQueriesIn() {
        assertThat(Platform.LINUX.openPorts(9000, List.of())).contains("ufw allow proto igmp", "--add-protocol=igmp");
    }

    private static KernelCounts counts(String three) {
        long[] numbers = Stream.of(three.split(" ")).mapToLong(Long::parseLong).toArray();
        return new KernelCounts(numbers[0], numbers[1], numbers[2]);
    }
}
