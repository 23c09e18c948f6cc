package squash.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import squash.assets.Sound;

/** The file that OpenAL Soft is writing in place of a sound card: 16-bit stereo. Places in it count samples. */
record SoundRecording(Path file) {
    private static final int HEADER_BYTES = 68;
    private static final int WINDOW = Sound.SAMPLES_PER_SECOND / 20;

    /** Above the dither. */
    private static final int AUDIBLE = 200;

    int length() {
        return (int) (file.toFile().length() - HEADER_BYTES) / 4;
    }

    BooleanSupplier growsBy(int seconds) {
        int goal = length() + seconds * Sound.SAMPLES_PER_SECOND;
        return () -> length() >= goal;
    }

    OptionalInt firstSound() throws IOException {
        return firstSoundAfter(0);
    }

    OptionalInt firstSoundAfter(int start) throws IOException {
        ShortBuffer samples = samples();
        return IntStream.range(start, samples.limit() / 2)
                .filter(i -> Math.abs(samples.get(2 * i)) + Math.abs(samples.get(2 * i + 1)) > AUDIBLE)
                .findFirst();
    }

    double loudness(int start, int channel) throws IOException {
        ShortBuffer samples = samples();
        return IntStream.range(start, start + WINDOW)
                .map(i -> Math.abs(samples.get(2 * i + channel)))
                .sum();
    }

    /** The game's sound whose wave, at some pitch, best matches what begins here. */
    Sound mostLike(int start) throws IOException {
        ShortBuffer samples = samples();
        double[] heard = IntStream.range(start - 8, start + WINDOW)
                .mapToDouble(i -> samples.get(2 * i + 1))
                .toArray();
        var likeness = new EnumMap<Sound, Double>(Sound.class);
        for (Sound sound : Sound.values()) {
            short[] wave = sound.samples();
            for (double pitch = 0.85; pitch < 1.15; pitch += 0.004) {
                for (int lag = 0; lag < 16; lag += 2) {
                    likeness.merge(sound, correlation(heard, wave, pitch, lag), Math::max);
                }
            }
        }
        Sound best = Collections.max(likeness.keySet(), Comparator.comparing(likeness::get));
        assertThat(likeness.get(best)).as("the likeness to %s", best).isGreaterThan(0.7);
        return best;
    }

    private static double correlation(double[] heard, short[] wave, double pitch, int lag) {
        double both = 0;
        double heardPower = 0;
        double wavePower = 0;
        for (int i = lag; i < heard.length; i++) {
            double level = wave[(int) ((i - lag) * pitch)];
            both += heard[i] * level;
            heardPower += heard[i] * heard[i];
            wavePower += level * level;
        }
        return wavePower == 0 ? 0 : both / Math.sqrt(heardPower * wavePower);
    }

    private ShortBuffer samples() throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(file))
                .position(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
    }
}
