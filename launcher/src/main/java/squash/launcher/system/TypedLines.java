package squash.launcher.system;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;

/** The lines that the user types while a command runs. */
public final class TypedLines {
    private static final double POLL_SECONDS = 0.1;
    private static final int MAX_LINE_BYTES = 1000;

    private TypedLines() {}

    /** Hands on each until the end, on a thread of its own. Returns false if this process has no keyboard. */
    public static boolean follow(Lifetime lifetime, Consumer<String> reader) {
        if (Jvm.isTethered()) {
            return false;
        }
        BlockingWork.start("keyboard", () -> read(lifetime, reader));
        return true;
    }

    /** It reads only what is there already, since a shell stops a background job that waits for the keyboard. */
    private static void read(Lifetime lifetime, Consumer<String> reader) {
        var line = new ByteArrayOutputStream();
        try {
            while (!lifetime.await(POLL_SECONDS)) {
                for (int left = System.in.available(); left > 0; left--) {
                    int next = System.in.read();
                    if (next == '\n') {
                        reader.accept(line.toString(MsWindows.charsetOf("stdout", System.getProperties())));
                        line.reset();
                    } else if (next >= 0 && line.size() < MAX_LINE_BYTES) {
                        line.write(next);
                    }
                }
            }
        } catch (IOException noKeyboard) {
            // The command goes on without one.
        }
    }
}
