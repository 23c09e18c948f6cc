package squash.net.protocol;

/**
 * The times that depend on each other, in seconds. {@code TimingTest} holds each relation that is stated here. A time
 * that matters to one class alone stays in that class. Peers count on these.
 */
public final class Timing {
    // Beats: the longest that each owner stays silent by itself.

    public static final double TERRAIN_BEAT = 0.2;
    public static final double PLAYER_BEAT = 0.5;
    public static final double BALL_BEAT = 1;
    public static final double ANNOUNCE_BEAT = 1;
    public static final double KEYS_BEAT = 1;

    // A silent terrain, counted from when it was last heard.

    /** Its beat is late, so a member knocks at its port. */
    public static final double KNOCK = 0.24;
    /** In place of the usual wait, if its port is closed. A terrain that lives after all has had time to answer. */
    public static final double TAKE_OVER_CLOSED = 0.35;
    /** Two of its beats may be lost before a member asks for it. */
    public static final double ASK_TERRAIN = 0.5;
    /** Later, and in time for their answers to stop a take-over. */
    public static final double ASK_WITNESSES = 0.7;
    /** Before a take-over, so that by the time an heir speaks everyone is willing to follow. */
    public static final double FOLLOW_HEIR = 0.9;

    public static final double TAKE_OVER = 1.2;
    /** A senior heir who is asked for this long, more than their beat, is passed over in time for the take-over. */
    public static final double PASS_OVER = 0.65;
    /** By now a player stops waiting for its seniors, and a court with no player has ended. */
    public static final double LAST_RESORT = 3;
    /** A watcher sits out two lost announcements of an idle court, so that it adds no traffic. */
    public static final double WATCHER_ASKS_TERRAIN = 2.5;
    /** After the last resort and the watcher's asking. */
    public static final double GIVE_UP = 5;

    // Two clocks that disagree.

    /** A terrain that is this far behind its members has slept. It knows that before its heir stops listening. */
    public static final double CLOCK_SLEPT = 0.5;
    /** A rival's state of this age decides nothing. A sleep that was long enough for a take-over leaves it older. */
    public static final double RIVAL_STALE = 0.9;

    // A silent member, counted from when it was last heard.

    /** More than their beat. After that a player is no longer predicted. */
    public static final double PREDICT_PLAYER = 0.75;
    /** More than the slowest beat, and before the terrain asks. */
    public static final double HEARD_LATELY = 1.4;

    public static final double ASK_MEMBER = 1.5;
    public static final double MEMBER_GONE = 3;

    /** How long a player who has gone has to come back, on a court and in a tournament. */
    public static final double SEAT_KEPT = 60;
    /**
     * A member's key is waited for through a lost beat of the terrain's keys, and for less than it takes to be gone.
     */
    public static final double KEY_AWAITED = 2.2;

    /** Longer than a terrain takes to find out whether a joiner's namesake is gone. */
    public static final double JOIN_UNHEARD = 4;

    // A silent process that runs shared bots, counted from when any of its voices was last heard.

    /** More than a player's beat. */
    public static final double ASK_RUNNER = 0.55;
    /** Before the member itself is gone, and after enough asks for any loss that a game can bear. */
    public static final double RUNNER_GONE = 1.25;
    /** Between two moves of one bot, unless its runner has gone. */
    public static final double BOT_RESTS = 5;

    // Silent multicast: more than the peer's beat, and before anything is concluded about the peer.

    public static final double COPIES_FROM_MEMBER = 1.3;
    public static final double COPIES_FROM_TERRAIN = 0.45;
    public static final double COPIES_FROM_IDLE_TERRAIN = 2.2;
    public static final double COPIES_RENEWED = 0.25;
    /** How long one request holds: several renewals may be lost. */
    public static final double COPIES_LEASE = 2;

    // Making a contact final, counted from the contact.

    /** A player tells of a stroke that it has heard within this, so that on a busy court it tells of several. */
    public static final double ACKNOWLEDGE_STROKE = 0.08;
    /** Later than that, or the ball would waste a datagram. */
    public static final double ASK_AFTER_STRIKE = 0.1;
    /** For a mere bounce, the player's beat will do. */
    public static final double ASK_AFTER_IMPACT = 0.55;
    /** A receiver who shows this late that they do not know the stroke, though it was repeated, is excused. */
    public static final double STROKE_UNKNOWN = 0.4;
    /** So is one who is first heard to know it this late, though they were asked. */
    public static final double STROKE_KNOWN_LATE = 0.8;
    /** Whoever has not been heard by now, though asked, is excused. */
    public static final double FINAL_AT_LATEST = 1;
    /** A ball repeats its final strokes for longer than anyone can be silent and still be a member. */
    public static final double STROKES_REPEATED = 3.5;
    /** A call waits for its contacts, and a join for its name, for longer than they are repeated. */
    public static final double EVENT_WAITS = 4;
    /** Longer than it takes to replace a silent terrain, and then a silent ball. */
    public static final double STRIKE_REPEATED = 8;

    // The lobby.

    public static final double FIRST_QUERIES_GAP = 0.1;
    /** All the first queries go unanswered before {@code play} hosts. */
    public static final double HOST_AFTER = 0.4;
    /** A court stays in a list through one lost announcement. */
    public static final double COURT_LISTED = 2.5;

    public static final int FIRST_QUERIES = 4;

    /** A tournament's steward is watched as a terrain is, this many times more slowly, since no ball is in the air. */
    public static final double TOURNAMENT_PACE = 2.5;

    private Timing() {}

    /**
     * How many times longer {@link #ACKNOWLEDGE_STROKE} and {@link #ASK_AFTER_STRIKE} are, and a ball's rest between
     * reports, with this many balls in play. Among many there is always a new stroke, and every player would
     * tell of one a dozen times a second.
     */
    public static double patienceAmong(int balls) {
        return Math.min(3.5, Math.max(1, balls / 4.0));
    }

    /** With this many balls in play something is always changing, so what is not urgent is said less often. */
    public static boolean isCrowded(int balls) {
        return patienceAmong(balls) >= 2;
    }
}
