package squash.assets;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sounds as they leave their source. */
final class Synthesiser {
    /** A wave that has decayed for this many of its time constants is not heard. */
    private static final double SILENT_DECAYS = 7;

    /** A tone that is struck, and dies away. */
    record Tone(double hertz, double decaySeconds, double loudness) {}

    private Synthesiser() {}

    /** A burst of noise, duller as the brightness falls from 1, and the tones that it sets ringing. */
    static double[] knock(double noise, double brightness, Tone... tones) {
        double longest = Stream.of(tones).mapToDouble(Tone::decaySeconds).max().orElse(0);
        var wave = new double[Reverb.samples(Math.min(0.9, SILENT_DECAYS * longest))];
        var random = new SplittableRandom(1);
        double hiss = 0;
        double level = noise;
        double fall = perSample(0.005);
        for (int i = 0; i < wave.length; i++) {
            hiss += brightness * (random.nextDouble(-1.7, 1.7) - hiss);
            wave[i] = level * hiss;
            level *= fall;
        }
        for (Tone tone : tones) {
            ring(wave, 0, tone, null);
        }
        return wave;
    }

    /** A sole that slips on varnish: a rough note that rises. */
    static double[] squeak() {
        var wave = new double[Reverb.samples(0.11)];
        double phase = 0;
        for (int i = 0; i < wave.length; i++) {
            double share = (double) i / wave.length;
            phase += 2
                    * Math.PI
                    * (2100 + 1100 * Math.sqrt(share) + 90 * Math.sin(70 * share))
                    / Sound.SAMPLES_PER_SECOND;
            wave[i] = Math.sin(Math.PI * Math.sqrt(share)) * (Math.sin(phase) + 0.4 * Math.sin(2 * phase));
        }
        return wave;
    }

    /** So many people, each clapping at their own pace and pitch, who start together and stop one by one. */
    static double[] applause(int people, double seconds, double cheering) {
        var wave = new double[Reverb.samples(seconds)];
        var random = new SplittableRandom(people);
        for (int person = 0; person < people; person++) {
            double hertz = random.nextDouble(700, 2600);
            double beat = random.nextDouble(0.19, 0.3);
            double near = random.nextDouble(0.25, 1);
            double until = seconds * random.nextDouble(0.45, 1);
            for (double at = random.nextDouble(0.05, 0.45); at < until; at += beat * random.nextDouble(0.9, 1.1)) {
                double loudness = near * near * (1 - 0.6 * at / seconds);
                ring(wave, Reverb.samples(at), new Tone(hertz, 0.0007, loudness), random);
            }
        }
        if (cheering > 0) {
            cheer(wave, cheering, random);
        }
        return wave;
    }

    /** Many voices are noise, shaped by the two resonances of an open "ah". */
    private static void cheer(double[] wave, double loudness, SplittableRandom random) {
        for (double hertz : new double[] {680, 1150}) {
            double kept = perSample(0.0016);
            double pull = 2 * kept * Math.cos(2 * Math.PI * hertz / Sound.SAMPLES_PER_SECOND);
            double last = 0;
            double before = 0;
            for (int i = 0; i < wave.length; i++) {
                double next = pull * last - kept * kept * before + random.nextDouble(-0.02, 0.02);
                double share = (double) i / wave.length;
                wave[i] += loudness * next * Math.min(1, 12 * share) * (1 - share) * (1 - share);
                before = last;
                last = next;
            }
        }
    }

    /** Adds a tone from this sample on. Given a source of noise, a short burst of that drives it, as in a clap. */
    private static void ring(double[] wave, int start, Tone tone, @Nullable SplittableRandom noise) {
        double kept = perSample(tone.decaySeconds);
        double turn = 2 * Math.PI * tone.hertz / Sound.SAMPLES_PER_SECOND;
        double pull = 2 * kept * Math.cos(turn);
        double last = tone.loudness * Math.sin(turn);
        double before = 0;
        double drive = last;
        double fall = perSample(0.003);
        int end = Math.min(
                wave.length, start + Reverb.samples(noise == null ? SILENT_DECAYS * tone.decaySeconds : 0.016));
        for (int i = start + 1; i < end; i++) {
            wave[i] += last;
            double next = pull * last - kept * kept * before + (noise == null ? 0 : drive * noise.nextDouble(-1, 1));
            drive *= fall;
            before = last;
            last = next;
        }
    }

    private static double perSample(double decaySeconds) {
        return Math.exp(-1 / (decaySeconds * Sound.SAMPLES_PER_SECOND));
    }
}
