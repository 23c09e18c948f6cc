package squash.sim.player;

/**
 * What anyone can tell from watching a player, besides where they run and which shot they hold.
 *
 * @param side where their shoulders say that the shot will go: -1 for the left, 1 for the right, and 0 for straight
 * @param breath from 0 for spent to 1 for fresh, in whole hundredths as on the wire
 * @param perfect whether they have just made a perfectly timed swing
 */
public record BodyLanguage(int side, double breath, boolean perfect) {
    public static final BodyLanguage FRESH = new BodyLanguage(0, 1, false);

    public BodyLanguage {
        breath = Math.round(100 * breath) / 100.0;
    }
}
