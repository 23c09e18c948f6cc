package squash.sim.player;

/** Whether a player asks for a let, on a court that has a referee for interference. */
public enum LetRequest {
    /** Unless the swing would hit an opponent, or the assist sees a reason. */
    NO,
    /** As the assist does: when the shot would hit an opponent, or one keeps the player from the ball. */
    WHEN_HINDERED,
    NOW
}
