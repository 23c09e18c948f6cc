package squash.view;

import org.jspecify.annotations.Nullable;

/** The window could not open, or broke. The message is one plain line for the user. */
public final class WindowFailure extends Exception {
    WindowFailure(String reason, @Nullable Throwable cause) {
        super(reason.replaceAll("\\s+", " ").strip(), cause);
    }
}
