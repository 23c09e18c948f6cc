package squash.net.lan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource({
        "239.001.2.3, 239.1.2.3",
        "FF02:0:0:0:0:0:0:00FB, ff02::fb",
        "0:0:0:0:0:0:0:0, ::",
        "0::1, ::1",
        "1:0:0:0:0:0:0:0, 1::",
        "1:0:2:3:4:5:6:7, 1:0:2:3:4:5:6:7",
        "1:0:0:2:0:0:0:3, 1:0:0:2::3",
        "1:0:0:2:3:0:0:4, 1::2:3:0:0:4"
    })
    void isWrittenInItsShortestForm(String typed, String written) {
        assertThat(Addresses.parse(typed)).hasToString(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "localhost", "239.1.2", "239.1.2.256", "ff02::1::2", "ff02::fb%eth0", "abc:def", ":"})
    void anythingElseIsNoAddress(String typed) {
        assertThat(Addresses.parse(typed)).isNull();
    }
}
