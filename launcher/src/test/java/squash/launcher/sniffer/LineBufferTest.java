package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.sim.court.Text;

class LineBufferTest {
    @Test
    void anyCharacterInAnyPlaceComesOutAsTheTerminalWouldPrintIt() {
        var line = new LineBuffer();
        for (int character : IntStream.concat(IntStream.range(0, 0x200), IntStream.of(0x202E, 0x5C71, 0x1F600))
                .toArray()) {
            for (int place = 0; place < 19; place++) {
                String text = "~".repeat(place) + Character.toString(character) + " ".repeat(18 - place);

                assertThat(line.add(text)).isEqualTo(Text.columns(Text.safe(text)));
                assertThat(line.take()).isEqualTo(Text.safe(text));
            }
        }
    }

    @Property(tries = 500, seed = "17")
    void numbersAndTimesAreWrittenAsTheJdkWritesThem(@ForAll int millis, @ForAll byte places) {
        double value = millis / 4096.0;
        int decimals = places & 7;
        long micros = CaptureBuilder.START_MICROS + 1000L * (millis % 3000);

        assertThat(Text.fixed(value, decimals))
                .isEqualTo(BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals)
                        .toPlainString());
        assertThat(TimeOfDay.of(micros)).isEqualTo("%1$tT.%1$tL".formatted(micros / 1000));
    }
}
