package squash.net.wire;

import java.nio.ByteBuffer;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * What every datagram says about itself. Its fields have the same places in every version, and are big-endian.
 *
 * @param court nobody, in a query
 * @param sequence counts this sender's lobby messages, or else its court messages
 * @param time when it was sent; zero if the sender does not know the court clock yet
 * @param sealed whether it is of a private court
 * @param wantsCopies whether multicast serves the sender so badly that it is asking for unicast copies
 */
public record Header(Id court, Id sender, int sequence, CourtTime time, boolean sealed, boolean wantsCopies) {
    /** F5, and "SQ". */
    public static final int MAGIC = 0xF55351;

    public static final int MAGIC_BYTES = 3;
    public static final int VERSION_AT = 3;
    public static final int TYPE_AT = 4;
    public static final int FLAGS_AT = 5;
    public static final int COURT_AT = 6;
    public static final int SENDER_AT = 10;
    public static final int SEQUENCE_AT = 14;
    public static final int TIME_AT = 18;
    public static final int SEALED = 1;
    public static final int WANTS_COPIES = 2;

    /** The sender's public key comes before its signature. */
    public static final int SHOWS_KEY = 4;

    /** A witness is passing the datagram on. No signature or tag covers this flag. */
    public static final int RELAYED = 8;

    static Header read(byte[] datagram) {
        ByteBuffer bytes = ByteBuffer.wrap(datagram).position(COURT_AT);
        int flags = datagram[FLAGS_AT];
        return new Header(
                new Id(bytes.getInt()),
                new Id(bytes.getInt()),
                bytes.getInt(),
                new CourtTime(Short.toUnsignedLong(bytes.getShort()) << 32 | Integer.toUnsignedLong(bytes.getInt())),
                (flags & SEALED) != 0,
                (flags & WANTS_COPIES) != 0);
    }

    void write(ByteBuffer bytes, int version, int type) {
        bytes.putInt(MAGIC << 8 | version)
                .put((byte) type)
                .put((byte) ((sealed ? SEALED : 0) | (wantsCopies ? WANTS_COPIES : 0)))
                .putInt(court.value())
                .putInt(sender.value())
                .putInt(sequence)
                .putShort((short) (time.micros() >>> 32))
                .putInt((int) time.micros());
    }
}
