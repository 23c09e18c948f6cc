package squash.net.sniffer.capture;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A capture's bytes, unzipped and counted. An end in the middle of something gives an {@link EOFException}. */
final class CaptureInput {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int GZIP_MAGIC = 0x1F8B;

    private InputStream in;
    private long offset;

    CaptureInput(InputStream source) throws IOException {
        in = new BufferedInputStream(source, BUFFER_BYTES);
        if (firstWord() >>> 16 == GZIP_MAGIC) {
            in = new BufferedInputStream(new GZIPInputStream(in), BUFFER_BYTES);
        }
    }

    /** It leaves the word to be read. */
    int firstWord() throws IOException {
        in.mark(Integer.BYTES);
        ByteBuffer word = readUnlessAtEnd(Integer.BYTES, ByteOrder.BIG_ENDIAN);
        if (word == null) {
            throw new BadCapture("is empty, so it is not a capture");
        }
        in.reset();
        offset = 0;
        return word.getInt();
    }

    ByteBuffer read(int length, ByteOrder order) throws IOException {
        ByteBuffer bytes = readUnlessAtEnd(length, order);
        if (bytes == null) {
            throw new EOFException();
        }
        return bytes;
    }

    @Nullable
    ByteBuffer readUnlessAtEnd(int length, ByteOrder order) throws IOException {
        byte[] bytes = new byte[length];
        int got = in.readNBytes(bytes, 0, length);
        offset += got;
        if (got > 0 && got < length) {
            throw new EOFException();
        }
        return got == length ? ByteBuffer.wrap(bytes).order(order) : null;
    }

    long offset() {
        return offset;
    }

    void skipTo(long later) throws IOException {
        in.skipNBytes(later - offset);
        offset = later;
    }

    void close() throws IOException {
        in.close();
    }
}
