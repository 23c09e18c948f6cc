package squash.net.sniffer.mpegts;

import java.util.zip.CRC32C;

/** The checksums of a stream's latest datagrams, by which a copy is known. */
final class RecentDatagrams {
    /** A second of a stream of 10 Mbit/s. */
    private static final int REMEMBERED = 1024;

    /** The same bytes after longer than this are a sender that has started again. */
    private static final long REMEMBERED_MICROS = 2_000_000;

    private final CRC32C crc = new CRC32C();
    private final int[] checksums = new int[REMEMBERED];
    private final long[] arrivals = new long[REMEMBERED];
    private long count;

    /** Takes a datagram, and says whether the same bytes came lately. */
    boolean repeats(byte[] bytes, long micros) {
        crc.reset();
        crc.update(bytes);
        int checksum = (int) crc.getValue();
        boolean repeats = false;
        for (int slot = (int) Math.min(count, REMEMBERED) - 1; slot >= 0 && !repeats; slot--) {
            repeats = checksums[slot] == checksum && micros - arrivals[slot] <= REMEMBERED_MICROS;
        }
        int slot = (int) (count++ % REMEMBERED);
        checksums[slot] = checksum;
        arrivals[slot] = micros;
        return repeats;
    }
}
