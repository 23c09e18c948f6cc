package squash.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    @ParameterizedTest
    @ValueSource(strings = {"Zoë Łukasz Nguyễn", "Αθηνά", "Жанна"})
    void accentsGreekAndCyrillicAreWrittenInInter(String name) {
        assertThat(Typeface.BOLD.toWrite(name, 12).getFamily()).startsWith("Inter");
    }

    @Test
    void otherScriptsAreLeftToTheSystem() {
        assertThat(Typeface.BOLD.toWrite("ليلى", 12).getFamily()).doesNotStartWith("Inter");
    }

    @Test
    void theMapleHasNoGaps() {
        var maple = Textures.maple();
        int[] pixels = maple.getRGB(0, 0, maple.getWidth(), maple.getHeight(), null, 0, maple.getWidth());
        assertThat(IntStream.of(pixels).map(argb -> argb >>> 24).min()).hasValue(255);
    }

    @ParameterizedTest
    @EnumSource
    void aSoundEndsWithoutAClick(Sound sound) {
        short[] samples = sound.samples();
        assertThat(Math.abs(samples[samples.length - 2])).isLessThan(10);
    }

    @Test
    void floorWallRacketAndTinRiseInPitch() {
        assertThat(Stream.of(Sound.FLOOR, Sound.WALL, Sound.RACKET, Sound.TIN).map(AssetsTest::earlyZeroCrossings))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    private static long earlyZeroCrossings(Sound sound) {
        short[] samples = sound.samples();
        return IntStream.range(Sound.SAMPLES_PER_SECOND / 100, Sound.SAMPLES_PER_SECOND / 30)
                .filter(i -> samples[i] < 0 != samples[i + 1] < 0)
                .count();
    }
}
