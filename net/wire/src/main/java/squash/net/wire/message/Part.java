package squash.net.wire.message;

/** What a member is on court. */
public enum Part {
    PERSON,
    BOT,
    BALL;

    public boolean plays() {
        return this != BALL;
    }
}
