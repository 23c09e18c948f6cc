package squash.assets;

import java.util.function.Supplier;
import squash.assets.Synthesiser.Tone;

/** What the game sounds like, with the hall's echo. Most are a few decaying tones and a burst of noise. */
public enum Sound {
    RACKET(0.9, 0.55, new Tone(560, 0.018, 1), new Tone(1240, 0.012, 0.7), new Tone(2650, 0.006, 0.4)),
    WALL(0.7, 0.22, new Tone(215, 0.022, 1), new Tone(410, 0.014, 0.7), new Tone(830, 0.007, 0.35)),
    FLOOR(0.3, 0.07, new Tone(105, 0.035, 1), new Tone(175, 0.022, 0.6), new Tone(340, 0.010, 0.25)),

    /** Sheet metal: pairs of tones that beat against each other, and share no key. */
    TIN(
            1.6,
            0.8,
            new Tone(318, 0.06, 0.6),
            new Tone(742, 0.14, 0.8),
            new Tone(761, 0.12, 0.5),
            new Tone(1370, 0.18, 1),
            new Tone(1407, 0.13, 0.6),
            new Tone(2210, 0.11, 0.8),
            new Tone(2890, 0.08, 0.5),
            new Tone(3590, 0.07, 0.5),
            new Tone(5130, 0.04, 0.4)),
    WON(0, 0, new Tone(659, 0.16, 1), new Tone(988, 0.22, 0.7), new Tone(1319, 0.12, 0.3)),
    LOST(0, 0, new Tone(262, 0.16, 1), new Tone(311, 0.18, 0.7)),
    FOOTSTEP(0.9, 0.05, new Tone(72, 0.022, 1), new Tone(138, 0.014, 0.5)),
    SQUEAK(Synthesiser::squeak),
    POLITE_APPLAUSE(() -> Synthesiser.applause(16, 1.6, 0)),
    WARM_APPLAUSE(() -> Synthesiser.applause(60, 2.4, 0.3)),
    OVATION(() -> Synthesiser.applause(110, 4, 2)),
    /** Two hollow balls: a clear note and its fifth, with hardly any noise. */
    KNOCK(0.25, 0.9, new Tone(1480, 0.035, 1), new Tone(2220, 0.028, 0.6), new Tone(740, 0.02, 0.45)),
    /** Stone does not ring: a dry crack over a short thud. */
    ROCK(1.8, 0.7, new Tone(150, 0.016, 0.9), new Tone(980, 0.005, 0.6), new Tone(1730, 0.004, 0.5)),
    /** On top of the racket, for perfect timing: a deep thump, and strings that ring in a chord. */
    SWEET_SPOT(
            1.1,
            0.95,
            new Tone(130, 0.04, 1),
            new Tone(1568, 0.07, 0.5),
            new Tone(2349, 0.09, 0.4),
            new Tone(3136, 0.06, 0.25)),
    /** Far more voices than hands. */
    ROAR(() -> Synthesiser.applause(70, 3, 9));

    public static final int SAMPLES_PER_SECOND = 44_100;

    @SuppressWarnings("ImmutableEnumChecker") // a pure function
    private final Supplier<double[]> dry;

    Sound(double noise, double brightness, Tone... tones) {
        this(() -> Synthesiser.knock(noise, brightness, tones));
    }

    Sound(Supplier<double[]> dry) {
        this.dry = dry;
    }

    /** One channel of 16-bit samples, peaking just under full scale. */
    public short[] samples() {
        double[] wave = Reverb.echo(dry.get());
        double peak = 0;
        for (double level : wave) {
            peak = Math.max(peak, Math.abs(level));
        }
        var samples = new short[wave.length];
        for (int i = 0; i < wave.length; i++) {
            double fadeOut = Math.min(1, (wave.length - 1.0 - i) / Reverb.samples(Reverb.TAIL_SECONDS / 2));
            samples[i] = (short) (wave[i] / peak * fadeOut * 0.9 * Short.MAX_VALUE);
        }
        return samples;
    }
}
