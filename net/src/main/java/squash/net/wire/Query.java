package squash.net.wire;

/** Asks every terrain to announce itself. */
public record Query() implements Message {
    @Override
    public Type type() {
        return Type.QUERY;
    }
}
