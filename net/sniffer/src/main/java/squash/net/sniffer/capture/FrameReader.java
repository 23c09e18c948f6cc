package squash.net.sniffer.capture;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.link.Frame;

/** A capture's file format, with what its headers have said so far. */
sealed interface FrameReader permits Pcap, Pcapng {
    /** Null at the end of the file. */
    @Nullable
    Frame next(CaptureInput in) throws IOException;

    /** One that goes on from the same place, whatever this one reads later. */
    FrameReader copy();

    /** How many packets the file has so far said that its machine dropped. Any thread may ask. */
    default long dropped() {
        return 0;
    }
}
