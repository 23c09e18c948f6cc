package squash.net.protocol;

import java.util.function.Consumer;

/** An entrant's own screen. It hears the events of their matches too, from which a phone's results are kept. */
public interface OwnScreen extends Consumer<ScreenUpdate> {
    default void hear(Event event) {}
}
