package squash.net.sniffer.capture;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packets, live or from a capture, in the order in which they were seen. */
public interface PacketSource extends Closeable {
    /** Waits for the next one. Null at the end. */
    @Nullable
    CapturedPacket next() throws IOException;

    /** By the clock that stamps the packets. In a capture it is the time of the latest so far, of any protocol. */
    long nowMicros();

    /** So far. Any thread may ask. */
    LocalDrops drops();

    /** Sentences about what could not be seen so far, and why. */
    List<String> caveats();
}
