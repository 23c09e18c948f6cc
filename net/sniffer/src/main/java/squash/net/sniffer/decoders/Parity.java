package squash.net.sniffer.decoders;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * SMPTE 2022-1's forward error correction: in RTP, the exclusive or of a row or a column of a stream's datagrams.
 *
 * @param firstProtected the sequence number of the first of those
 * @param spacing between their numbers
 */
public record Parity(Rtp rtp, boolean isRow, int firstProtected, int spacing, int count) implements ForeignMessage {
    private static final int HEADER_BYTES = 16;

    private static final int FIRST_DYNAMIC_TYPE = 96;
    private static final int ROW = 0x40;

    /** The standard fixes 32 bits of the header: that it is extended, an empty mask, and that it is an exclusive or. */
    public static @Nullable Parity decode(Rtp rtp, byte[] datagram) {
        if (rtp.payloadType() < FIRST_DYNAMIC_TYPE || rtp.payloadAt() + HEADER_BYTES > datagram.length) {
            return null;
        }
        ByteBuffer header = ByteBuffer.wrap(datagram).slice(rtp.payloadAt(), HEADER_BYTES);
        var parity =
                new Parity(rtp, header.get(12) == ROW, header.getChar(0), header.get(13) & 0xFF, header.get(14) & 0xFF);
        boolean fits = (header.getInt(4) & 0x80FFFFFF) == 0x80000000 && (header.get(12) & ~ROW) == 0;
        return fits && parity.spacing > 0 && parity.count > 0 ? parity : null;
    }

    @Override
    public String gist() {
        return "SMPTE 2022-1 parity, " + rtp.place() + ", of a " + (isRow ? "row" : "column") + " of " + count
                + " from seq " + firstProtected;
    }

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<>(rtp.fields());
        fields.addAll(List.of(
                new Field("row", isRow),
                new Field("firstProtected", firstProtected),
                new Field("spacing", spacing),
                new Field("count", count)));
        return fields;
    }
}
