package squash.net.sniffer.decoders;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * RTP's header (RFC 3550). A quarter of all random bytes have one, so one packet alone proves nothing.
 *
 * @param payloadAt where its payload starts in the datagram
 * @param payloadEnd where that ends, before any padding
 */
public record Rtp(int payloadType, boolean marker, int sequence, int timestamp, int ssrc, int payloadAt, int payloadEnd)
        implements ForeignMessage {
    private static final int HEADER_BYTES = 12;
    private static final int VERSION = 2;
    private static final int PADDED = 0x20;
    private static final int EXTENDED = 0x10;

    /** RTCP has the same version, and its packet types fall here. */
    private static final int FIRST_OF_RTCP = 72;

    private static final int LAST_OF_RTCP = 79;

    private record Encoding(String name, int ticksPerSecond) {}

    /** Of RFC 3551. Any other number is agreed outside the stream. */
    private static final Map<Integer, Encoding> STATIC_TYPES = Map.ofEntries(
            Map.entry(0, new Encoding("PCMU", 8000)),
            Map.entry(3, new Encoding("GSM", 8000)),
            Map.entry(4, new Encoding("G.723", 8000)),
            Map.entry(8, new Encoding("PCMA", 8000)),
            Map.entry(9, new Encoding("G.722", 8000)),
            Map.entry(10, new Encoding("L16 stereo", 44_100)),
            Map.entry(11, new Encoding("L16", 44_100)),
            Map.entry(14, new Encoding("MPEG audio", 90_000)),
            Map.entry(18, new Encoding("G.729", 8000)),
            Map.entry(26, new Encoding("JPEG", 90_000)),
            Map.entry(31, new Encoding("H.261", 90_000)),
            Map.entry(32, new Encoding("MPEG video", 90_000)),
            Map.entry(33, new Encoding("MPEG-TS", 90_000)),
            Map.entry(34, new Encoding("H.263", 90_000)));

    /** {@code length} is that of the datagram as it was sent, of which a capture may have kept only the start. */
    public static @Nullable Rtp decode(byte[] payload, int length) {
        if (payload.length < HEADER_BYTES || (payload[0] & 0xFF) >> 6 != VERSION) {
            return null;
        }
        var bytes = ByteBuffer.wrap(payload);
        int type = payload[1] & 0x7F;
        int start = HEADER_BYTES + 4 * (payload[0] & 0xF);
        if ((payload[0] & EXTENDED) != 0) {
            start += 4 + (start + 4 <= payload.length ? 4 * bytes.getChar(start + 2) : 0);
        }
        if (start > length || (type >= FIRST_OF_RTCP && type <= LAST_OF_RTCP)) {
            return null;
        }
        int padding = (payload[0] & PADDED) != 0 && length == payload.length ? payload[length - 1] & 0xFF : 0;
        return new Rtp(
                type,
                payload[1] < 0,
                bytes.getChar(2),
                bytes.getInt(4),
                bytes.getInt(8),
                start,
                Math.max(start, length - padding));
    }

    /** Of its timestamps; 0 if the payload type does not tell. */
    public int ticksPerSecond() {
        Encoding encoding = STATIC_TYPES.get(payloadType);
        return encoding == null ? 0 : encoding.ticksPerSecond();
    }

    @Override
    public String gist() {
        Encoding encoding = STATIC_TYPES.get(payloadType);
        return "RTP type " + payloadType + (encoding == null ? "" : " (" + encoding.name() + ")") + ", " + place()
                + ", time " + Integer.toUnsignedLong(timestamp) + (marker ? ", marker" : "");
    }

    String place() {
        return "SSRC " + HexFormat.of().toHexDigits(ssrc) + ", seq " + sequence;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                new Field("ssrc", HexFormat.of().toHexDigits(ssrc)),
                new Field("seq", sequence),
                new Field("payloadType", payloadType),
                new Field("timestamp", Integer.toUnsignedLong(timestamp)),
                new Field("marker", marker));
    }
}
