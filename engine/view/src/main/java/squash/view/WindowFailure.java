package squash.view;

/** The window could not open, or broke. The message is one plain line for the user. */
public final class WindowFailure extends Exception {
    WindowFailure(String reason, Throwable cause) {
        super(reason.replaceAll("\\s+", " ").strip(), cause);
    }

    WindowFailure(String reason) {
        super(reason);
    }
}
