package squash.net.wire.message;

import org.jspecify.annotations.Nullable;

/**
 * Asks every terrain to announce itself.
 *
 * @param answerTo in a multicast, the asker, when a terrain passes a query by address on to the other terrains of its
 *     machine; in a unicast, a terrain's own port, to which it refers the asker
 */
public record Query(@Nullable Address answerTo) implements Message {
    public Query() {
        this(null);
    }
}
