package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.lan.Addresses;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.streams.StreamRow;

class ProbeLossTest {
    private static final String GROUP = "239.1.1.1";

    /** The probe starts at 10 s, and sends ten a second. */
    @ParameterizedTest(name = "joined at {0} s, heard {1} to {2} of {3}, at {4} s: {5} lost, {6} stops")
    @CsvSource({
        "9,    1, 100, 100, 30,   0, 0",
        "9,    4, 100, 100, 30,   3, 0",
        "10.2, 4, 100, 100, 30,   0, 0",
        ",     4, 100, 100, 30,   0, 0",
        "9,    1,  98, 100, 30,   2, 0",
        "9,    1,  98, 100, 19.8, 0, 0",
        "9,    1,  50, 100, 30,   0, 1",
        "9,    1,   1, 100, 30,   0, 0",
        "9,    1,  98,   0, 30,   0, 1"
    })
    void whatIsMissingAtEitherEndIsLostOnlyIfItShouldHaveBeenHeard(
            Double joined, int first, int last, int count, double now, long lost, int stops) {
        Analyser analyser = DatagramFuzz.analyser();
        if (joined != null) {
            analyser.joined(Addresses.parse(GROUP), micros(joined));
        }
        for (int number = first; number <= last; number++) {
            long sentMicros = 100_000L * (number - 1);
            DatagramFuzz.show(
                    analyser,
                    Foreign.datagram(10 + sentMicros / 1e6, GROUP, 5000, Foreign.probe(1, number, count, sentMicros)));
        }

        StreamRow row = analyser.statisticsAt(micros(now), true, LocalDrops.NONE)
                .streams()
                .get(0);

        assertThat(row.delivery().lost()).isEqualTo(lost);
        assertThat(row.delivery().expected()).isEqualTo(row.volume().packets() + lost);
        assertThat(row.stops()).hasSize(stops);
    }

    private static long micros(double seconds) {
        return CaptureBuilder.START_MICROS + Math.round(seconds * 1e6);
    }
}
