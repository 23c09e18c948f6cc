package squash.net.sniffer.decoders;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Text;

/**
 * What {@code squash probe} sends. Zeros follow, up to the size that was asked for.
 *
 * @param run random, so that a probe that is started again is a new stream
 * @param number from 1
 * @param count how many the run will send; 0 if it has no set end
 * @param sentMicros since the run began
 */
public record ProbeDatagram(int run, int number, int count, long sentMicros) implements ForeignMessage {
    public static final int MIN_BYTES = 28;

    /** "SQprobe", and the version of this layout. */
    private static final long MAGIC = 0x53_51_70_72_6F_62_65_01L;

    public static @Nullable ProbeDatagram decode(byte[] payload) {
        var bytes = ByteBuffer.wrap(payload);
        return payload.length >= MIN_BYTES && bytes.getLong() == MAGIC
                ? new ProbeDatagram(bytes.getInt(), bytes.getInt(), bytes.getInt(), bytes.getLong())
                : null;
    }

    /** Over the buffer's first bytes. */
    public ByteBuffer writeTo(ByteBuffer buffer) {
        return buffer.clear()
                .putLong(MAGIC)
                .putInt(run)
                .putInt(number)
                .putInt(count)
                .putLong(sentMicros)
                .clear();
    }

    @Override
    public String gist() {
        return "probe " + Integer.toUnsignedLong(number) + (count == 0 ? "" : " of " + Integer.toUnsignedLong(count))
                + ", run " + HexFormat.of().toHexDigits(run) + ", sent at " + Text.fixed(sentMicros / 1e6, 3) + " s";
    }

    @Override
    public List<Field> fields() {
        return List.of(
                new Field("run", HexFormat.of().toHexDigits(run)),
                new Field("seq", Integer.toUnsignedLong(number)),
                new Field("count", Integer.toUnsignedLong(count)),
                new Field("sentSeconds", sentMicros / 1e6));
    }
}
