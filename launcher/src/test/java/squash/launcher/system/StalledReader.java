package squash.launcher.system;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Semaphore;

/** A full pipe: a write waits until its reader resumes. */
final class StalledReader extends ByteArrayOutputStream {
    private final Semaphore reading = new Semaphore(0);
    private final Semaphore writes = new Semaphore(0);

    static StalledReader resumed() {
        var reader = new StalledReader();
        reader.resume();
        return reader;
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        writes.release();
        reading.acquireUninterruptibly();
        reading.release();
        super.write(bytes, from, length);
    }

    void awaitAWrite() {
        writes.acquireUninterruptibly();
    }

    void resume() {
        reading.release();
    }

    List<String> lines() {
        return toString(StandardCharsets.UTF_8).lines().toList();
    }
}
