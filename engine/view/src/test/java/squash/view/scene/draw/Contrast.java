package squash.view.scene.draw;

/** How well two colours stand apart. */
public final class Contrast {
    private Contrast() {}

    /** The ratio of their luminances, from 1 for none to 21 for black and white. */
    public static double of(int one, int other) {
        double ratio = (Colours.luminance(one) + 0.05) / (Colours.luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }
}
