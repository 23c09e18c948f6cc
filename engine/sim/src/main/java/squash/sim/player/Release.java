package squash.sim.player;

/** How long after its cue a shot's key was let go, in seconds. It is negative for an early one. */
public record Release(double lateSeconds) {
    public static final Release ON_CUE = new Release(0);

    /** The key was still down at the contact. */
    public static final Release HELD = new Release(Double.POSITIVE_INFINITY);

    /** The cue comes this long before the contact, which is how long the racket takes to come down. */
    public static final double SWING_SECONDS = 0.13;

    /** Either side of the cue. Together they are longer than a frame at 30 frames a second. */
    public static final double PERFECT_SECONDS = 0.03;

    private static final double GOOD_SECONDS = 0.07;

    private static final double HOPELESS_SECONDS = 0.18;

    public boolean isHeld() {
        return Double.isInfinite(lateSeconds);
    }

    public boolean isPerfect() {
        return Math.abs(lateSeconds) <= PERFECT_SECONDS;
    }

    /** Near enough that a player is not told off for it. */
    public boolean isGood() {
        return Math.abs(lateSeconds) <= GOOD_SECONDS;
    }

    /** 0 for a perfect release, and 1 for one that is as bad as any. */
    public double mistiming() {
        return Math.max(
                0, Math.min(1, (Math.abs(lateSeconds) - PERFECT_SECONDS) / (HOPELESS_SECONDS - PERFECT_SECONDS)));
    }
}
