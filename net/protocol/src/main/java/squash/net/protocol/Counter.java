package squash.net.protocol;

import java.util.Locale;

/** Each reason to drop or refuse something, and each rare path. */
public enum Counter {
    FOREIGN,
    OTHER_VERSION,
    MALFORMED,
    DUPLICATE,
    WRONG_SEAL,
    REPLAYED,
    /** A signature was false, or not that of the sender's key. */
    FORGED,
    /** The sender's key had yet to be shown, or vouched for. */
    KEY_UNKNOWN,
    /** A signature went unchecked, since too many false ones or strangers' had come from there. */
    UNCHECKED,
    OTHER_COURT,
    QUERY_UNANSWERED,
    MOVE_IMPOSSIBLE,
    STRIKE_OUT_OF_TURN,
    STRIKE_OUT_OF_REACH,
    STRIKE_ILLEGAL_GAIN,
    STRIKE_TOO_EARLY,
    STRIKE_IN_THE_FUTURE,
    WALL_DISAGREED,
    FINAL_UNHEARD,
    CORRECTION,
    COPIES_ASKED_FOR,
    WITNESS_BORNE,
    TERRAIN_TAKEN_OVER,
    TERRAIN_RESIGNED,
    COURT_YIELDED,
    BALL_ADOPTED,
    SEAT_TAKEN_BACK,
    OWN_PAUSE,
    /** A court's state made no sense, and the process started afresh. */
    COURT_ABANDONED,
    /** The game's own code failed, which no input should bring about, and the process started afresh. */
    BUG,
    /** A copy, a repeat or a wall's report was left out, to keep within the process's sending budget. */
    OVER_BUDGET,
    BOT_HANDED_OVER,
    /** A shared bot made impossible claims, and its runner gets no more. */
    RUNNER_BARRED;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
