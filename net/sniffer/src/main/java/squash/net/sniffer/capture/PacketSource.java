package squash.net.sniffer.capture;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sightings, in the order in which they were made. */
public interface PacketSource extends Closeable {
    /** Waits for the next one. Null at the end. */
    @Nullable
    CapturedPacket next() throws IOException;

    /** Sentences about what could not be seen so far, and why. */
    List<String> caveats();
}
