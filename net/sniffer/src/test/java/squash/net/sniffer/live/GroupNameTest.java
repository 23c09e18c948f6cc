package squash.net.sniffer.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.lan.LanFailure;

class GroupNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' 239.1.2.3 '              | [239.1.2.3:9000]
            239.1.2.3:65535            | [239.1.2.3:65535]
            udp://@239.1.2.3:1234      | [239.1.2.3:1234]
            rtp://10.0.0.1@232.1.2.3:5 | [10.0.0.1@232.1.2.3:5]
            FF15::1                    | [[ff15::1]:9000]
            ff15::1:5000               | [[ff15::1:5000]:9000]
            [ff15::1]                  | [[ff15::1]:9000]
            [ff15::1]:5000             | [[ff15::1]:5000]
            fd00::1@[ff3e::1]:5000     | [fd00::1@[ff3e::1]:5000]
            [fd00::1]@[ff3e::1]:5000   | [fd00::1@[ff3e::1]:5000]
            mDNS                       | [224.0.0.251:5353, [ff02::fb]:5353]
            """)
    void takesEachForm(String typed, String meant) {
        assertThat(GroupName.parseAll(List.of(typed, typed), 9000))
                .singleElement()
                .extracting(GroupName::subscriptions)
                .hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            printer                | --group takes
            ''                     | --group takes
            [fe80::1]:5000         | --group takes
            [ff02::1%eth0]:5000    | --interface chooses
            239.1.2.3:0            | the port of a --group must be
            239.1.2.3:             | the port of a --group must be
            239.9.9.9@232.1.2.3:5  | must be the IPv4 address of one machine
            10.0.0.1@[ff3e::1]:5   | must be the IPv6 address of one machine
            """)
    void saysWhatIsWrong(String typed, String words) {
        assertThatThrownBy(() -> GroupName.parseAll(List.of(typed), 9000))
                .isInstanceOf(LanFailure.class)
                .hasMessageContaining(words);
    }

    @Test
    void takes256AndNoMore() {
        List<String> typed = IntStream.rangeClosed(1, 257)
                .mapToObj(port -> "239.1.1.1:" + port)
                .toList();

        assertThat(GroupName.parseAll(typed.subList(0, 256), 9000)).hasSize(256);
        assertThatThrownBy(() -> GroupName.parseAll(typed, 9000)).hasMessageContaining("at most 256");
    }
}
