package squash.launcher.gui.model;

import java.util.ArrayList;
import java.util.List;

/** Something that the window shows, and shows afresh when it changes. */
public abstract class Model {
    private final List<Runnable> listeners = new ArrayList<>();

    /** Runs this now, and after each change. */
    public final void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    final void changed() {
        listeners.forEach(Runnable::run);
    }
}
