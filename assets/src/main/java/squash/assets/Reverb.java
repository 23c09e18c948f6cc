package squash.assets;

import java.util.Arrays;

/** What a glass court in a large hall does to a sound: a flutter between its walls, and a long, dull tail. */
final class Reverb {
    static final double TAIL_SECONDS = 1;

    /** Round trips between the facing walls of a court, and one slanting path, in seconds. */
    private static final double[] COURT = {0.0329, 0.0373, 0.0569, 0.0431};

    /** The same in the hall. No two have a common beat. */
    private static final double[] HALL = {0.0713, 0.0839, 0.1013, 0.1187};

    /** The time in which the tail falls by 60 dB. */
    private static final double REVERBERATION_SECONDS = 1.7;

    private Reverb() {}

    /** The sound with its echo, and so longer. */
    static double[] echo(double[] dry) {
        double[] wet = Arrays.copyOf(dry, dry.length + samples(TAIL_SECONDS));
        double[] blurred = diffused(diffused(diffused(wet, 0.0051), 0.0127), 0.0229);
        double[] direct = wet.clone();
        for (double seconds : COURT) {
            addEchoes(direct, wet, seconds, 0.6, 0.08, 1);
        }
        for (double seconds : HALL) {
            addEchoes(blurred, wet, seconds, Math.pow(0.001, seconds / REVERBERATION_SECONDS), 0.13, 0.45);
        }
        return wet;
    }

    static int samples(double seconds) {
        return (int) (seconds * Sound.SAMPLES_PER_SECOND);
    }

    /** Each trip keeps this share of the sound, and with a brightness under 1, less of its treble. */
    private static void addEchoes(
            double[] from, double[] to, double seconds, double kept, double gain, double brightness) {
        int delay = samples(seconds);
        var echo = new double[to.length];
        for (int i = delay; i < to.length; i++) {
            echo[i] = echo[i - 1] + brightness * (from[i - delay] + kept * echo[i - delay] - echo[i - 1]);
            to[i] += gain * echo[i];
        }
    }

    /** An all-pass filter: it smears a click in time, and keeps its tone. */
    private static double[] diffused(double[] wave, double seconds) {
        int delay = samples(seconds);
        var out = new double[wave.length];
        for (int i = 0; i < wave.length; i++) {
            out[i] = -0.6 * wave[i] + (i < delay ? 0 : wave[i - delay] + 0.6 * out[i - delay]);
        }
        return out;
    }
}
