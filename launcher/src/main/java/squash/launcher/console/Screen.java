package squash.launcher.console;

import squash.launcher.system.Failure;
import squash.view.GameWindow;
import squash.view.WindowFailure;
import squash.view.feed.Feed;

/** The game's window, as a command opens it. */
public final class Screen {
    private static final String WAY_OUT = "`squash demo --text` plays a match in the terminal.";

    private Screen() {}

    public static boolean exists() {
        return GameWindow.missingDisplay().isEmpty();
    }

    /** Fails unless there is a display. */
    public static void require() {
        require(WAY_OUT);
    }

    /** The same, for a command that has a better way out to offer than the demo. */
    public static void require(String wayOut) {
        GameWindow.missingDisplay().ifPresent(why -> {
            throw Failure.of("cannot open a window (" + why + "). " + wayOut);
        });
    }

    /** Shows the feed until the user leaves or it is over. Only for the main thread. */
    public static void show(Feed feed, Terminal terminal) {
        try {
            GameWindow.open(feed, terminal::note);
        } catch (WindowFailure e) {
            throw failure(String.valueOf(e.getMessage()));
        }
    }

    static Failure failure(String cause) {
        return Failure.of(cause + ". " + WAY_OUT);
    }
}
