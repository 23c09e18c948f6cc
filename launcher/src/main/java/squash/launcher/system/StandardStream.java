package squash.launcher.system;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output or error. It flushes each write, and never throws: after a failure it takes no more. */
public final class StandardStream extends OutputStream {
    private final OutputStream target;
    private final Charset charset;
    private final Runnable onFailure;
    private volatile boolean writing;
    private volatile @Nullable IOException failure;

    public StandardStream(OutputStream target, Charset charset, Runnable onFailure) {
        this.target = target;
        this.charset = charset;
        this.onFailure = onFailure;
    }

    public void println(String text) {
        write(lineOf(text));
    }

    byte[] lineOf(String text) {
        return (text + System.lineSeparator()).getBytes(charset);
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        if (hasFailed()) {
            return;
        }
        writing = true;
        try {
            target.write(bytes, from, length);
            target.flush();
        } catch (IOException e) {
            failure = e;
            onFailure.run();
        } finally {
            writing = false;
        }
    }

    /** Whether some thread is inside a write, which lasts for as long as the reader likes. */
    public boolean isWriting() {
        return writing;
    }

    public boolean hasFailed() {
        return failure != null;
    }

    /** The system's words for a failure, unless it was only that the reader went. */
    public Optional<String> fault() {
        return Optional.ofNullable(failure)
                .map(cause -> String.valueOf(cause.getMessage()))
                .filter(words -> !words.matches("(?is).*(pipe|closed).*") && !isAPipe());
    }

    /** Java gives no error number, and the system's words are in the user's language. But only a file can seek. */
    private boolean isAPipe() {
        try {
            return target instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException cannotSeek) {
            return true;
        }
    }
}
