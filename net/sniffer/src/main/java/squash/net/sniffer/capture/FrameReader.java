package squash.net.sniffer.capture;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.link.Frame;

/** A capture's file format. A file that ends in the middle of something gives an {@link EOFException}. */
sealed interface FrameReader permits Pcap, Pcapng {
    /** Null at the end of the file. */
    @Nullable
    Frame next() throws IOException;

    /** How many bytes lie before the next frame. */
    long offset();

    /** Makes readers that know what this one knows now, each for a stream that has been brought to this offset. */
    Function<InputStream, FrameReader> continuation();

    /** How many packets the file has so far said that its machine dropped. Any thread may ask. */
    default long dropped() {
        return 0;
    }

    static ByteBuffer read(InputStream in, int length, ByteOrder order) throws IOException {
        ByteBuffer bytes = readUnlessAtEnd(in, length, order);
        if (bytes == null) {
            throw new EOFException();
        }
        return bytes;
    }

    static @Nullable ByteBuffer readUnlessAtEnd(InputStream in, int length, ByteOrder order) throws IOException {
        byte[] bytes = new byte[length];
        int got = in.readNBytes(bytes, 0, length);
        if (got > 0 && got < length) {
            throw new EOFException();
        }
        return got == length ? ByteBuffer.wrap(bytes).order(order) : null;
    }
}
