package squash.net.lan;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import squash.net.protocol.Event;
import squash.sim.court.LruMap;

/** Tells the user what the system has refused, once for each kind of attempt. */
final class RefusalNotes {
    private static final int MAX_REMEMBERED = 256;

    private final Consumer<Event> observer;
    private final Map<String, Boolean> told = new LruMap<>(MAX_REMEMBERED);

    RefusalNotes(Consumer<Event> observer) {
        this.observer = observer;
    }

    void cannot(String attempt, IOException refused) {
        once(attempt, "cannot " + attempt + " (" + refused.getMessage() + "). Going on without.");
    }

    void once(String kind, String line) {
        if (told.put(kind, true) == null) {
            observer.accept(new Event.Note(line));
        }
    }
}
