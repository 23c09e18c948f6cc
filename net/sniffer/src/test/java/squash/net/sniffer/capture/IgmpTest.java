package squash.net.sniffer.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.sniffer.streams.JoinLog;

class IgmpTest {
    private static final String QUERY = "1164 0000 00000000";
    private static final String GROUP_6 = "ff3e0000000000000000000000000001";
    private static final String SOURCE_6 = "fd000000000000000000000000000007";
    private static final String REPORT = "1600 0000 efff4d01";

    @ParameterizedTest
    @CsvSource({
        "1100 0000 00000000, 1, QUERY 0",
        QUERY + ", 2, QUERY 0",
        "1164 0000 efff4d01 027d 0000, 3, QUERY efff4d01",
        "1200 0000 efff4d01, 1, REPORT efff4d01",
        REPORT + ", 2, REPORT efff4d01",
        "1700 0000 efff4d01, 2, LEAVE efff4d01",
        "2200 0000 0000 0002 0400 0000 efff4d01 0300 0000 efff4d10, 3, REPORT efff4d01 LEAVE efff4d10",
        "2200 0000 0000 0009 0100 0001 efff4d01 0a000001 0400 0000 efff4d10, 3, REPORT efff4d01 REPORT efff4d10"
    })
    void readsEachVersion(String bytes, int version, String statements) throws IOException {
        Membership igmp = CaptureBytes.read(CaptureBytes.pcap(CaptureBytes.ip(2, CaptureBytes.hex(bytes))))
                .get(0)
                .membership();

        assertThat(igmp.version()).isEqualTo(version);
        assertThat(igmp.claims().stream()
                        .map(said -> said.verb() + " "
                                + Integer.toHexString(said.group().v4()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(statements);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1164 0000 e8010101 027d 0002 0a000007 0a000008 | v3 query 232.1.1.1 from 10.0.0.7 and from 10.0.0.8",
                "1164 0000 e8010101 027d ffff 0a000007 | v3 query 232.1.1.1 from 10.0.0.7",
                "2200 0000 0000 0001 0400 0001 ef010101 0a000007 | v3 report 239.1.1.1 except from 10.0.0.7",
                "8200 0000 0000 0000" + GROUP_6 + "027d 0001" + SOURCE_6 + " | v2 query ff3e::1 from fd00::7",
                "8f00 0000 0000 0001 0200 0001" + GROUP_6 + SOURCE_6 + " | v2 report ff3e::1 except from fd00::7"
            })
    void showsTheSourcesThatAreAskedAboutOrExcluded(String hex, String words) {
        byte[] bytes = CaptureBytes.hex(hex);

        assertThat(Membership.of(bytes, /* isMld= */ bytes[0] < 0)).hasToString(words);
    }

    @Test
    void aMissingQuerierIsNotedAndIsCertainOnlyAfterItsInterval() {
        var watch = new JoinLog();
        watch.see(Udp.whole(0, "", CaptureBytes.FROM, CaptureBytes.TO, new byte[0]));
        assertThat(watch.finding()).isEmpty();

        watch.see(at(20, REPORT));
        assertThat(watch.finding().orElseThrow()).contains("No IGMP querier was heard in 20 s", "to be sure");

        watch.see(at(200, REPORT));
        assertThat(watch.finding().orElseThrow()).contains("stops forwarding");

        watch.see(at(201, QUERY));
        assertThat(watch.finding()).hasValue("The IGMP querier is 10.77.0.1.");
    }

    private static MembershipMessage at(int seconds, String bytes) {
        return new MembershipMessage(
                seconds * 1_000_000L, "", CaptureBytes.FROM, CaptureBytes.TO, CaptureBytes.hex(bytes));
    }
}
