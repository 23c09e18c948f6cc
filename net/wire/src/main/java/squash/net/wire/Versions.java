package squash.net.wire;

import static squash.net.wire.HeaderLayout.FLAGS_AT;
import static squash.net.wire.HeaderLayout.SPEAKS_SHIFT;
import static squash.net.wire.HeaderLayout.VERSION_AT;

/**
 * What a datagram's header says about protocol versions. Both places are the same in every version.
 *
 * @param needs the oldest version that can play on the datagram's court
 * @param speaks the newest version that its sender knows
 */
public record Versions(int needs, int speaks) {
    public static final int FIRST = 1;
    /**
     * It has the courts with {@code Extras}. On any court, a terrain that speaks it ranks itself by its people, and
     * tells
     * the names of kept seats.
     */
    public static final int SECOND = 2;

    public static final int NEWEST = SECOND;

    /** Of a datagram that has a whole header. */
    public static Versions of(byte[] datagram) {
        return new Versions(datagram[VERSION_AT] & 0xFF, FIRST + ((datagram[FLAGS_AT] & 0xFF) >> SPEAKS_SHIFT));
    }

    public void writeTo(byte[] datagram) {
        datagram[VERSION_AT] = (byte) needs;
        datagram[FLAGS_AT] |= (byte) ((speaks - FIRST) << SPEAKS_SHIFT);
    }
}
