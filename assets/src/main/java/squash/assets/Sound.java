package squash.assets;

import java.util.Random;

/** What the game sounds like. Each is a few decaying tones and a burst of noise, heard in a hard room. */
public enum Sound {
    RACKET(0.9, 0.55, new Tone(560, 0.018, 1), new Tone(1240, 0.012, 0.7), new Tone(2650, 0.006, 0.4)),
    WALL(0.7, 0.22, new Tone(215, 0.022, 1), new Tone(410, 0.014, 0.7), new Tone(830, 0.007, 0.35)),
    FLOOR(0.3, 0.07, new Tone(105, 0.035, 1), new Tone(175, 0.022, 0.6), new Tone(340, 0.010, 0.25)),
    TIN(
            0.8,
            0.8,
            new Tone(742, 0.11, 0.8),
            new Tone(1370, 0.16, 1),
            new Tone(2210, 0.1, 0.7),
            new Tone(3590, 0.07, 0.5)),
    WON(0, 0, new Tone(659, 0.16, 1), new Tone(988, 0.22, 0.7), new Tone(1319, 0.12, 0.3)),
    LOST(0, 0, new Tone(262, 0.16, 1), new Tone(311, 0.18, 0.7));

    public static final int SAMPLES_PER_SECOND = 44_100;

    private static final int LENGTH = SAMPLES_PER_SECOND * 7 / 10;

    /** Round trips between the facing walls of a court, and one slanting path, in seconds. */
    private static final double[] ECHOES = {0.0329, 0.0373, 0.0569, 0.0431};

    private record Tone(double hertz, double decaySeconds, double loudness) {}

    private final double noise;
    private final double brightness;

    @SuppressWarnings("ImmutableEnumChecker") // never written to, never handed out
    private final Tone[] tones;

    Sound(double noise, double brightness, Tone... tones) {
        this.noise = noise;
        this.brightness = brightness;
        this.tones = tones;
    }

    /** One channel of 16-bit samples, peaking just under full scale. */
    public short[] samples() {
        double[] wave = inTheRoom(dry());
        double peak = 0;
        for (double level : wave) {
            peak = Math.max(peak, Math.abs(level));
        }
        var samples = new short[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            double fadeOut = Math.min(1, (LENGTH - 1 - i) / (LENGTH / 4.0));
            samples[i] = (short) (wave[i] / peak * fadeOut * 0.9 * Short.MAX_VALUE);
        }
        return samples;
    }

    private double[] dry() {
        var random = new Random(1);
        var wave = new double[LENGTH];
        double hiss = 0;
        for (int i = 0; i < LENGTH; i++) {
            double t = (double) i / SAMPLES_PER_SECOND;
            hiss += brightness * (random.nextGaussian() - hiss);
            wave[i] = noise * hiss * (Math.exp(-t / 0.005) + 0.07 * Math.exp(-t / 0.12));
            for (var tone : tones) {
                wave[i] += tone.loudness * Math.sin(2 * Math.PI * tone.hertz * t) * Math.exp(-t / tone.decaySeconds);
            }
        }
        return wave;
    }

    private static double[] inTheRoom(double[] dry) {
        double[] wet = dry.clone();
        for (double seconds : ECHOES) {
            int delay = (int) (seconds * SAMPLES_PER_SECOND);
            var echo = new double[LENGTH];
            for (int i = delay; i < LENGTH; i++) {
                echo[i] = dry[i - delay] + 0.66 * echo[i - delay];
                wet[i] += 0.09 * echo[i];
            }
        }
        return wet;
    }
}
