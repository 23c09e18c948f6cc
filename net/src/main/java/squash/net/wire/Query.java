package squash.net.wire;

import org.jspecify.annotations.Nullable;

/**
 * Asks every terrain to announce itself.
 *
 * @param answerTo set when a terrain passes a query by address on to the other terrains of its machine
 */
public record Query(@Nullable Address answerTo) implements Message {
    public Query() {
        this(null);
    }

    @Override
    public Type type() {
        return Type.QUERY;
    }
}
