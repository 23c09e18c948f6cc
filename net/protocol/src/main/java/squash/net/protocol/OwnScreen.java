package squash.net.protocol;

import java.util.function.Consumer;

/** A viewer that is told the events of the court that it is shown, too. A phone's matches are kept from them. */
public interface OwnScreen extends Consumer<ScreenUpdate> {
    void hear(Event event);
}
